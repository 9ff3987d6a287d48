#include "land_light.glsl"
#include "tone_map.glsl"
layout(location = 0) in vec4 point;
layout(location = 1) in vec4 normal;
layout(location = 2) in vec4 given; // The colour, and how much it glows.
out vec4 colour;

void main() {
    vec3 toEye;
    gl_Position = projectBent(point.xyz, toEye);
    vec4 air = airBefore(toEye);
    colour = vec4(fromLight(given.rgb * (landLight(normal.xyz) + given.a) * (1.0 - air.a) + air.rgb), 1.0);
}
