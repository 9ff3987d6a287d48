// Frost, with cracks and a sheen that follows the eye.
#include "mark.glsl"

void main() {
    vec4 frost = texture(noise, position * 0.23);
    float cracks = exp(-70.0 * abs(frost.g - 0.5)) * 0.5 + exp(-90.0 * abs(frost.a - 0.45)) * 0.4;
    float sheen = smoothstep(0.6, 1.0, sin((position.x + position.y) * 7.0 + dot(normalize(eye).xy, vec2(9.0))));
    vec3 albedo = mix(colour.rgb * vec3(0.35, 0.62, 0.85), vec3(0.9), cracks * 0.7 + frost.r * frost.r * 0.3);
    pixel = painted(albedo * (floorLight() * vec3(0.7, 0.85, 1.0) + 0.14) + sheen * 0.1, 0.96);
}
