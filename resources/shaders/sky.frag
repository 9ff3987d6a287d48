// The sky itself, with a sun or a moon and stars that are bright enough to bloom.
#include "dither.glsl"
#include "hash.glsl"
#include "sky.glsl"
#include "tone_map.glsl"
uniform mat3 skyFromScreen;
uniform float night;
uniform float pixelRadians;
in vec2 uv;
out vec4 pixel;

float stars(vec3 direction) {
    const float cellsAcross = 130.0;
    vec2 point = direction.xy / (1.0 + abs(direction.z)) * cellsAcross;
    float size = chance(point, 1);
    vec2 offset = fract(point) - 0.2 - 0.6 * fract(size * vec2(91.7, 613.3));
    float spot = max(1.0 - length(offset) / clamp(pixelRadians * cellsAcross * 1.2, 0.05, 0.2), 0.0);
    size *= size;
    size *= size;
    size *= size;
    return spot * size * (0.5 + 6.0 * size * size * size) * min(direction.z * 14.0, 1.0);
}

void main() {
    vec3 direction = normalize(skyFromScreen * vec3(uv * 2.0 - 1.0, 1.0));
    float disc = clamp((0.017 - distance(direction, towardSun)) / pixelRadians, 0.0, 1.0);
    vec3 light = clearSkyLight(direction) + (sunColour + sunColour.g * 0.3) * (disc * 14.0);
#ifdef STARS
    light += vec3(0.8, 0.88, 1.0) * (max(stars(direction), 0.0) * night);
#endif
    vec4 cloud = cloudLight(direction);
    pixel = vec4(fromLight(light * (1.0 - cloud.a) + cloud.rgb), 1.0);
#ifdef DIRECT
    pixel.rgb = dithered(pixel.rgb);
#endif
}
