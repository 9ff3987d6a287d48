// Slopes and squeeze from the displacements. Alpha is a lace that breaks foam up.
#include "hash.glsl"
uniform sampler2D displacements;
uniform float patchMetres;
out vec4 pixel;

vec3 at(ivec2 offset) {
    return texelFetch(displacements, (ivec2(gl_FragCoord.xy) + offset) & (textureSize(displacements, 0) - 1), 0).xyz;
}

float laceNoise(int cells, int seed) {
    vec2 point = gl_FragCoord.xy / vec2(textureSize(displacements, 0)) * float(cells);
    return blendedValue(ivec2(point), (ivec2(point) + 1) % cells, fract(point), seed);
}

void main() {
    float span = 2.0 * patchMetres / float(textureSize(displacements, 0).x);
    vec3 alongX = (at(ivec2(1, 0)) - at(ivec2(-1, 0))) / span + vec3(1, 0, 0);
    vec3 alongY = (at(ivec2(0, 1)) - at(ivec2(0, -1))) / span + vec3(0, 1, 0);
    vec3 normal = cross(alongX, alongY);
    float lace = 0.3 - 0.7 * abs(laceNoise(17, 1) + 0.55 * laceNoise(41, 2)) + 0.13 * laceNoise(97, 3) + 0.12 * laceNoise(7, 4);
    pixel = 0.5 + vec4(-normal.xy / max(normal.z, 0.3), 1.0 - normal.z, lace);
}
