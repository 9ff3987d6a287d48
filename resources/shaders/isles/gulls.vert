// Gulls that wheel round an island. Each two quads are the wings of one.
#include "land_light.glsl"
#include "isles/light.glsl"
#include "tone_map.glsl"
layout(location = 0) in vec4 corner;
uniform vec4 roost; // With the radius of their circles.
uniform float seconds;
out vec4 colour;

void main() {
    float bird = floor(corner.z / 2.0);
    vec3 lot = fract((bird + 1.0) * vec3(0.618, 0.755, 0.569) + roost.xyx * 0.01);
    float hand = lot.z < 0.3 ? -1.0 : 1.0;
    float radius = roost.w * (0.35 + 0.75 * lot.x);
    float angle = hand * seconds * 6.0 / radius + lot.y * 6.283;
    vec2 outwards = vec2(cos(angle), sin(angle));
    vec3 middle = roost.xyz + vec3(outwards * radius, 9.0 * lot.z + 1.5 * sin(seconds * 0.4 + bird));

    // The corners are the beak, the wrist, the tip and the tail.
    float side = float(int(corner.z) % 2 * 2 - 1);
    float flap = sin(seconds * 7.0 + bird * 2.0) * smoothstep(0.0, 0.5, sin(seconds * 0.6 + bird * 1.7));
    vec3 wing = corner.y < 0.0 ? (corner.x < 0.0 ? vec3(0.0, -0.3, 0.0) : vec3(0.0, 0.25, -0.05))
                               : (corner.x > 0.0 ? vec3(0.42, 0.2, 0.2 + 0.15 * flap) : vec3(0.95, -0.12, 0.1 + 0.45 * flap));
    vec3 point = middle + vec3(outwards * (wing.x * side) + vec2(-outwards.y, outwards.x) * (wing.y * hand), wing.z + 0.3 * wing.x * side);
    vec4 air = airBefore(eye - point);
    colour = vec4(fromLight(lightOn(point, 0.8, 1.0) * (0.95 - 0.75 * wing.x * wing.x) * (1.0 - air.a) + air.rgb), 1.0);
    gl_Position = clipFromSea * vec4(point, 1.0);
}
