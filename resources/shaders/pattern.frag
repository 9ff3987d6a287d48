// The procedural textures. Each repeats, and gives the strength of a material's veins in red.
#include "tiling_noise.glsl"
in vec2 uv;
out vec4 pixel;

// Growth rings cut at a shallow angle, with fibres and pores along them.
float wood(vec2 point, float waviness, int seed) {
    float rings = point.y * 30.0 + waviness * cloudy(point, vec2(2, 5), 2, seed) + 0.16 * noise(point, vec2(14, 50), seed + 9);
    float lateWood = smoothstep(0.25, 0.88, fract(rings)) * (1.0 - smoothstep(0.88, 1.0, fract(rings)));
    float fibres = cloudy(point, vec2(5, 110), 2, seed + 3);
    float pores = smoothstep(0.5, 0.9, noise(point, vec2(44, 256), seed + 6));
    return 0.2 + 0.3 * lateWood + 0.26 * fibres + 0.16 * pores + 0.16 * noise(point, vec2(1, 6), seed + 7);
}

void main() {
#if defined(NOISE)
    pixel = 0.5 + 0.62 * vec4(cloudy(uv, vec2(6), 6, 10), cloudy(uv, vec2(8), 5, 20), cloudy(uv, vec2(32), 4, 30),
                              cloudy(uv, vec2(4), 2, 40));
#elif defined(WOOD)
    pixel = vec4(wood(uv, 4.6, 1));
#elif defined(PLANKS)
    float row = uv.y * 5.0;
    float seam = 1.0 - smoothstep(0.004, 0.02, 0.5 - abs(fract(row) - 0.5));
    float grain = wood(uv + vec2(chance(vec2(row), 4), 0.0), 2.6, 50 + 11 * int(row));
    pixel = vec4(mix(0.1 + 0.7 * grain + 0.3 * chance(vec2(row), 5) - 0.1, 1.0, seam));
#elif defined(STONE)
    vec2 warped = uv + 0.13 * vec2(cloudy(uv, vec2(3), 6, 60), cloudy(uv, vec2(3), 6, 70));
    float bold = exp(-26.0 * abs(noise(warped + warped.yx * vec2(1, 0), vec2(3, 2), 80)));
    float faint = exp(-16.0 * abs(noise(warped, vec2(6), 81)));
    pixel = vec4(0.62 * bold * smoothstep(-0.5, 0.5, noise(uv, vec2(4), 82)) + 0.2 * faint +
                 0.16 * (1.0 + cloudy(warped, vec2(5), 5, 83)) - 0.06);
#else
    pixel = vec4(0.5 + 0.55 * cloudy(uv, vec2(2, 128), 3, 90));
#endif
}
