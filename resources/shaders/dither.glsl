// Noise of less than one level of the display hides the bands in a dark sky or in fog.
vec3 dithered(vec3 display) {
    return display + (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
}
