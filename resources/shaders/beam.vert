// A strip across the lighthouse's lamp, in front of its tower.
#include "bend.glsl"
layout(location = 0) in vec4 corner;
uniform vec3 lamp;
out vec2 metres;

void main() {
    metres = (corner.xy * 2.0 - 1.0) * vec2(130.0, 16.0);
    vec3 toEye;
    vec3 centre = lamp + normalize(vec3(eye.xy - lamp.xy + 1e-5, 0.0)) * 2.5;
    gl_Position = projectBent(centre + vec3(vec2(ahead.y, -ahead.x) * metres.x, metres.y), toEye);
}
