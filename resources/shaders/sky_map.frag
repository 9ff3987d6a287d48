#include "environment.glsl"
#include "sky.glsl"
in vec2 uv;
out vec4 pixel;

void main() {
    pixel = encodeLight(clearSkyLight(directionAt(uv)));
}
