// For ocean.frag: the bed as it shows through the water, and the surf over it.
uniform sampler2D seaBed;
uniform vec3 bedLight;
uniform float surfStrength;
in vec4 shore;

// Returns what comes back out of the water. Red is absorbed first, so the sand shows turquoise, then fades to blue.
vec3 shallows(vec3 deep, vec4 ripples, vec4 fine, out float surf) {
    vec2 bed = textureLod(seaBed, shore.xy, 0.0).rg;
    float depth = max(shore.z - bed.r, 0.0);
    vec3 clear = max(1.0 - depth * vec3(0.4, 0.15, 0.143), 0.0);
    clear *= clear;
    clear.r *= clear.r;
    float caustics = 1.0 + min(depth * 2.0, 1.0) * (max(fine.w, -0.05) * 1.2 + fine.z * 0.4 - 0.1);

    // Breakers follow the contours in, each with a steep front and a trail of foam.
    float behind = fract(shore.w - bed.r * 0.85 + ripples.w * 0.12);
    float breaker = min(behind * 14.0, 1.0) * (1.0 - behind) * (1.15 - 0.5 * behind);
    surf = max(breaker * clamp(surfStrength * 1.55 - depth * 0.75, 0.0, 1.05), 0.78 - depth * 4.5);
    return mix(deep, bedLight * (bed.g * caustics), clear);
}
