#include "fold.glsl"
layout(location = 0) in vec4 corner;
uniform vec4 box;
uniform float paintHeight;
uniform float lowestFloor;
out vec2 uv;

void main() {
    uv = corner.xy;
    // Just under the true floor, wherever that is drawn too.
#ifdef TINTED
    float height = -3.0 * paintHeight;
#else
    float height = -6.0 * paintHeight;
#endif
#ifdef RELIEF
    height += lowestFloor;
#endif
    gl_Position = clipOf(vec3(box.xy + uv * box.zw, height), 0.0);
}
