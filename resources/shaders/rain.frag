// Streaks at two distances, thinner over the middle of the view, where the maze is.
#include "hash.glsl"
#include "tone_map.glsl"
uniform sampler2D picture;
uniform float direct; // 1 if the picture's tones are already mapped.
uniform float rain;
uniform float slant;
uniform float aspect;
uniform float seconds;
uniform vec3 dropColour;
in vec2 uv;
out vec4 pixel;

float streaks(vec2 point, float lanes, float speed, int seed) {
    float lane = (point.x + point.y * slant) * lanes;
    float along = point.y * lanes * 0.035 + seconds * speed + chance(vec2(lane), seed) * 40.0;
    float falling = step(chance(vec2(lane, along), seed + 1), rain * 0.42);
    float tail = max(1.0 - fract(along) * 2.4, 0.0) * min(fract(along) * 30.0, 1.0);
    return falling * tail * max(1.0 - abs(fract(lane) - 0.5) * 5.0, 0.0);
}

void main() {
    vec2 point = vec2(uv.x * aspect, uv.y);
    float drops = streaks(point, 95.0, 7.0, 1) * 0.55 + streaks(point, 170.0, 8.0, 3) * 0.35;
    drops *= 0.45 + 1.3 * distance(uv, vec2(0.5, 0.42));
    pixel = vec4(mix(textureLod(picture, uv, 0.0).rgb, mix(dropColour, displayed(dropColour), direct), drops), 1.0);
}
