// Light in the air, as the display should show it. It hides some of what is behind it, or a bright sky would drown it.
vec4 shining(vec3 colour, float share) {
#ifdef DIRECT
    return vec4(colour, 0.85) * share;
#else
    return vec4(colour * colour * colour * (0.5 + 3.0 * share * share), 0.7) * share;
#endif
}
