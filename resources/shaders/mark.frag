// The flat things on the floor. A round one fills the unit circle of `own`.
#include "lighting.glsl"
#include "shadows.glsl"
#include "tone_map.glsl"
uniform sampler2D noise;
uniform vec3 eye;
uniform float seconds;
in vec2 position;
in vec2 own;
flat in vec4 colour;
out vec4 pixel;

// 1 where the value is below zero, with an edge one pixel wide.
float below(float value) {
    return clamp(0.5 - value / (length(vec2(dFdx(value), dFdy(value))) + 1e-6), 0.0, 1.0);
}

float ring(float inner, float outer) {
    return below(length(own) - outer) - below(length(own) - inner);
}

vec3 floorLight() {
    vec4 shade = shadeAt(position);
    return keyColour * (towardKey.z * shade.r) + ambient * shade.a;
}

vec4 painted(vec3 light, float coverage) {
    return vec4(fromLight(light), 1.0) * coverage;
}

// Darkens light by a share, whichever way the target stores it.
vec4 darkening(float share) {
#ifdef DIRECT
    return vec4(0.0, 0.0, 0.0, 1.0 - sqrt(1.0 - share));
#else
    return vec4(0.0, 0.0, 0.0, share);
#endif
}

void main() {
    float radius = length(own);
#if defined(TINT)
    vec4 shade = shadeAt(position);
    pixel = vec4(colour.rgb * (0.68 + 0.2 * shade.r + 0.12 * shade.a), 1.0) * colour.a;
#elif defined(ICE)
    vec4 frost = texture(noise, position * 0.23);
    float cracks = exp(-70.0 * abs(frost.g - 0.5)) * 0.5 + exp(-90.0 * abs(frost.a - 0.45)) * 0.4;
    float sheen = smoothstep(0.6, 1.0, sin((position.x + position.y) * 7.0 + dot(normalize(eye).xy, vec2(9.0))));
    vec3 albedo = mix(colour.rgb * vec3(0.35, 0.62, 0.85), vec3(0.9), cracks * 0.7 + frost.r * frost.r * 0.3);
    pixel = painted(albedo * (floorLight() * vec3(0.7, 0.85, 1.0) + 0.14) + sheen * 0.1, 0.96);
#elif defined(SAND)
    vec4 grains = texture(noise, position * 0.9);
    float dunes = sin(position.y * 30.0 + position.x * 11.0 + 9.0 * texture(noise, position * 0.2).a);
    pixel = painted(colour.rgb * vec3(0.85, 0.74, 0.55) * (0.5 + 0.45 * grains.b + 0.11 * dunes) * floorLight(), 1.0);
#elif defined(CHEQUER)
    vec2 waves = sin(position * 6.0 * 3.14159265);
    float dark = abs(below(waves.x) - below(waves.y));
    pixel = painted(mix(vec3(0.85), vec3(0.012), dark) * (floorLight() + 0.2), 1.0);
#elif defined(START)
    float dashes = below(sin(atan(own.y, own.x) * 12.0) - 0.5);
    pixel = painted(colour.rgb * 0.8 * (floorLight() + 0.2),
                    ring(0.84, 0.97) * dashes + ring(0.66, 0.72) * 0.9 + below(radius - 0.66) * 0.3);
#elif defined(TARGET)
    float pulse = 0.5 + 0.5 * sin(radius * 11.0 + seconds * 4.0);
    pixel = painted(mix(colour.rgb * (0.45 + 0.9 * pulse), colour.rgb * 2.6 + 0.5, ring(0.78, 1.1)),
                    below(radius - 0.95));
#elif defined(CHECKPOINT)
    float diamond = abs(own.x) + abs(own.y);
    float border = below(diamond - 0.98) - below(diamond - 0.74);
    pixel = painted(colour.rgb * (floorLight() * 0.7 + colour.a * 2.2),
                    border + below(diamond - 0.74) * (0.25 + 0.45 * colour.a));
#elif defined(GLOW)
    float fade = max(1.0 - radius * radius, 0.0);
    pixel = painted(colour.rgb * 1.1, fade * fade * colour.a);
#elif defined(HOLE)
    // The eye's ray goes on into the well, and meets its side at some depth.
    vec2 mouth = own * 1.15;
    vec3 toEye = normalize(eye - vec3(position, 0.0));
    vec2 slope = -toEye.xy / max(toEye.z, 0.05) + 1e-4;
    float b = dot(mouth, slope) / dot(slope, slope);
    float depth = sqrt(max(b * b + (1.0 - dot(mouth, mouth)) / dot(slope, slope), 0.0)) - b;
    float facing = 0.55 - 0.45 * dot(mouth + slope * depth, towardKey.xy);
    vec3 well = vec3(0.16, 0.085, 0.04) * facing * exp(-max(depth, 0.0) * 2.2);
    vec3 lip = vec3(0.62, 0.4, 0.12) * (0.55 - 0.6 * dot(own, towardKey.xy));
    pixel = painted(mix(lip, well, below(radius - 0.87)) * (floorLight() + 0.1), below(radius - 0.97));
#elif defined(SHADOW)
    pixel = darkening(colour.a * (1.0 - smoothstep(0.45, 1.0, radius)));
#else
    vec3 paint = mix(colour.rgb, fromDisplay(vec3(0.97)), ring(0.56, 1.1)) * below(radius - 0.78);
    pixel = vec4(paint, below(radius - 0.95)) * colour.a;
#endif
}
