#include "land_light.glsl"
#include "isles/surf.glsl"
layout(location = 0) in vec4 point;
uniform float seconds;
uniform float surfStrength;
out vec3 position;
out vec4 air;
out float swash; // The height to which the last wave has run.

void main() {
    position = point.xyz;
    swash = surfStrength * (0.06 + 0.055 * sin(6.2832 * surfTime(point.xy, seconds)));
    air = airBefore(eye - position + 1e-4);
    gl_Position = clipFromSea * vec4(position, 1.0);
}
