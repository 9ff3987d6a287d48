// The fine detail of the islands. Each channel is one stuff's brightness about a half, and all of it repeats.
#include "tiling_noise.glsl"
in vec2 uv;
out vec4 pixel;

// Stones that fit together. Returns the way from the middle of this one, the distance to its edge, and its chance.
vec4 stones(vec2 point, vec2 cells, int seed) {
    vec2 place = point * cells;
    vec4 nearest = vec4(0.0, 0.0, 9.0, 0.0);
    float second = 9.0;
    for (int at = 0; at < 9; ++at) {
        vec2 cell = floor(place) + vec2(at % 3 - 1, at / 3 - 1);
        float lot = chance(vec2(wrapped(cell, cells)), seed);
        vec2 offset = place - cell - 0.12 - 0.76 * fract(lot * vec2(91.7, 613.3));
        float away = length(offset);
        second = min(second, max(away, nearest.z));
        if (away < nearest.z)
            nearest = vec4(offset, away, lot);
    }
    return vec4(nearest.xy, second - nearest.z, nearest.w);
}

float rock(vec2 point) {
    vec2 warped = point + 0.03 * vec2(cloudy(point, vec2(7), 3, 1), cloudy(point, vec2(7), 3, 5));
    vec4 large = stones(warped, vec2(5), 9);
    vec4 small = stones(warped, vec2(14), 10);
    float crack = (1.0 - smoothstep(0.0, 0.07, large.z)) * smoothstep(-0.4, 0.4, noise(point, vec2(9), 11));
    return 0.52 + 0.2 * (large.w - 0.5) + 0.14 * (large.y - large.x) + 0.13 * (small.w - 0.5) +
           0.07 * (small.y - small.x) - 0.24 * crack + 0.13 * cloudy(point, vec2(48), 3, 12);
}

#ifdef GROUND
float sand(vec2 point) {
    float ripple = fract(point.y * 17.0 + point.x * 6.0 + 1.9 * cloudy(point, vec2(5), 2, 20));
    float crest = smoothstep(0.0, 0.7, ripple) * (1.0 - smoothstep(0.7, 1.0, ripple)) - 0.5;
    float specks = smoothstep(0.8, 0.95, noise(point, vec2(170), 23)) * smoothstep(0.1, 0.6, noise(point, vec2(9), 24));
    return 0.5 + 0.2 * crest * smoothstep(-0.7, 0.5, noise(point, vec2(4), 22)) + 0.1 * noise(point, vec2(256), 25) +
           0.1 * cloudy(point, vec2(10), 3, 26) - 0.5 * specks;
}

float grass(vec2 point) {
    return 0.5 + 0.2 * cloudy(point, vec2(12), 3, 30) + 0.12 * noise(point, vec2(64), 34) + 0.15 * noise(point, vec2(130), 35) +
           0.14 * noise(point, vec2(256), 36);
}

float flagstones(vec2 point) {
    vec4 flags = stones(point + 0.004 * noise(point, vec2(40), 41), vec2(11), 40);
    float top = 0.57 + 0.26 * (flags.w - 0.5) + 0.08 * cloudy(point, vec2(50), 3, 42);
    return mix(0.2, top, smoothstep(0.02, 0.11, flags.z));
}

void main() {
    pixel = vec4(sand(uv), grass(uv), rock(uv), flagstones(uv));
}
#else
float planks(vec2 point) {
    float row = point.y * 10.0;
    float lot = chance(vec2(row), 49);
    point.x += lot * 7.0;
    float rings = fract(point.y * 40.0 + 2.5 * cloudy(point, vec2(3, 10), 2, 50));
    float wood = 0.55 + 0.2 * (lot - 0.5) - 0.07 * smoothstep(0.4, 0.9, rings) + 0.13 * cloudy(point, vec2(4, 100), 2, 53);
    return mix(0.16, wood, smoothstep(0.015, 0.06, 0.5 - abs(fract(row) - 0.5)));
}

float masonry(vec2 point) {
    vec2 place = point * vec2(5.0, 10.0);
    place.x += 0.5 * floor(place.y);
    vec2 inside = (0.5 - abs(fract(place) - 0.5)) * vec2(2.0, 1.0);
    float block = 0.53 + 0.15 * (chance(vec2(wrapped(place, vec2(5.0, 10.0))), 60) - 0.5) + 0.08 * cloudy(point, vec2(36), 3, 61);
    return mix(0.3, block, smoothstep(0.015, 0.07, min(inside.x, inside.y)));
}

void main() {
    pixel = vec4(planks(uv), masonry(uv), rock(uv), 0.5 + 0.1 * cloudy(uv, vec2(8), 5, 70));
}
#endif
