#include "terrain.glsl"
uniform vec2 firstPoint;
uniform float spacing;
out vec4 pixel;

void main() {
    pixel = vec4(terrainHeight(firstPoint + floor(gl_FragCoord.xy) * spacing));
}
