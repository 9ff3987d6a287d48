#include "stroke.glsl"
#include "tone_map.glsl"
layout(location = 2) in vec4 given;
uniform float wallHeight;
uniform float halfThickness;
flat out vec4 colour;

void main() {
    vec2 reach = vec2(halfThickness + max(0.025, pixelSize()));
    colour = vec4(fromDisplay(given.rgb), 1.0) * given.a;
    vec3 point = vec3(onBoard(strokeCorner(reach, reach)), corner.z * (wallHeight + 0.06));
    gl_Position = clipOf(fitWall(point), length(leanAt(point.xy)) * (point.z + reach.x));
}
