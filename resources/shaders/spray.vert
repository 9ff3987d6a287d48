// The drops of a splash: a crown that is thrown outwards, and a jet that follows it straight up.
#include "bend.glsl"
#include "sky.glsl"
#include "tone_map.glsl"
layout(location = 0) in vec4 corner;
layout(location = 1) in vec4 chance;
uniform vec3 source;
uniform float age;
uniform float size; // The marble's radius.
out vec2 own;
flat out vec4 colour;

void main() {
    float jet = step(0.7, chance.w);
    float time = max(age - jet * 0.16, 0.0);
    vec2 heading = vec2(cos(chance.x * 6.283), sin(chance.x * 6.283));
    float height = (mix(7.0, 11.0, jet) + 9.0 * chance.z) * time - 17.0 * time * time;
    vec3 offset = vec3(heading * (1.0 - jet + mix(3.0 + 4.5 * chance.y, 1.5 * chance.y, jet) * time), height);
    vec3 centre = bent(source + offset * size);
    vec3 right = vec3(ahead.y, -ahead.x, 0.0);
    vec3 up = normalize(cross(eye - centre, right));
    float radius = size * (0.1 + 0.22 * chance.y * chance.y) * clamp(height * 1.5, 0.0, 1.0);
    own = corner.xy;
    colour = vec4(fromLight(daylight), 1.0) * 0.9;
    gl_Position = clipFromSea * vec4(centre + (right * own.x + up * own.y) * radius, 1.0);
}
