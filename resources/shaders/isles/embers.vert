// The tongues of a FIRE, or else sparks that fly apart once.
#include "tone_map.glsl"
layout(location = 0) in vec4 corner;
layout(location = 1) in vec4 chance;
uniform mat4 clipFromSea;
uniform vec3 eyeRight;
uniform vec3 eyeUp;
uniform vec3 source;
uniform float age;
uniform float size;
uniform vec2 breeze;
out vec2 own;
flat out vec4 colour;

void main() {
    vec2 heading = vec2(cos(chance.x * 6.283), sin(chance.x * 6.283));
#ifdef FIRE
    float life = fract(age * (0.8 + 0.6 * chance.z) + chance.w);
    float spark = step(0.85, chance.z);
    vec3 offset = vec3(heading * sqrt(chance.y) * mix(0.8 - 0.6 * life, 1.6 * life, spark), life * mix(3.2, 7.0, spark) + 0.2);
    offset.xy += breeze * (life * life * 5.0) + 0.15 * life * sin(age * 7.0 + chance.yw * 30.0);
    float radius = mix(0.52, 0.07, spark) * min(life * 8.0, 1.0) * (1.0 - life * 0.85);
    colour = vec4(fromLight(mix(vec3(2.4, 1.2, 0.16), vec3(1.3, 0.1, 0.005), sqrt(life))), 0.8) * (0.75 * (1.0 - life * life));
#else
    float life = min(age / (0.6 + 0.6 * chance.w), 1.0);
    float rise = chance.z * 1.6 - 0.6;
    vec3 offset = vec3(heading * sqrt(1.0 - rise * rise * 0.99), rise + life * 0.5) * ((1.0 - exp(-5.0 * life)) * (2.0 + 3.0 * chance.y));
    float radius = 0.2 * (1.0 - life) * (0.7 + 0.3 * sin(age * 30.0 + chance.y * 40.0));
    colour = vec4(fromLight(mix(vec3(2.5, 1.7, 0.5), vec3(2.2), chance.y)), 0.9);
#endif
    own = corner.xy;
    gl_Position = clipFromSea * vec4(source + (offset + (eyeRight * own.x + eyeUp * own.y) * radius) * size, 1.0);
}
