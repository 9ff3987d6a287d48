#include "bend.glsl"
#include "isles/light.glsl"
#include "isles/surf.glsl"
layout(location = 0) in vec4 point;
uniform float seconds;
uniform float surfStrength;
out vec3 position;
out float hazed;
out float lampShare;
out float swash; // The height to which the last wave has run.

void main() {
    position = point.xyz;
    swash = surfStrength * (0.06 + 0.055 * sin(6.2832 * surfTime(point.xy, seconds)));
    hazed = hazeShare(eye - position);
    lampShare = lampShareAt(position);
    gl_Position = clipFromSea * vec4(position, 1.0);
}
