// From light to what the display shows, and back for colours that must come out as they were given.

// A filmic curve, shaped like that of ACES but with more detail in the shadows.
vec3 toneMapped(vec3 light) {
    return min(light * (2.51 * light + 0.14) / (light * (2.43 * light + 0.78) + 0.3), 1.0);
}

// A gamma of 2, as a square root, is far cheaper than sRGB's on a CPU. The curve above allows for it.
vec3 displayed(vec3 light) {
    return sqrt(toneMapped(max(light, 0.0)));
}

vec3 lightShownAs(vec3 display) {
    vec3 y = min(display * display, 0.98);
    vec3 a = 2.51 - 2.43 * y;
    vec3 b = 0.14 - 0.78 * y;
    return (sqrt(b * b + 1.2 * a * y) - b) / (2.0 * a);
}

// What a scene's shader writes for an amount of light, and for a colour of the display.
#ifdef DIRECT
vec3 fromLight(vec3 light) { return displayed(light); }
vec3 fromDisplay(vec3 display) { return display; }
#else
vec3 fromLight(vec3 light) { return light; }
vec3 fromDisplay(vec3 display) { return lightShownAs(display); }
#endif
