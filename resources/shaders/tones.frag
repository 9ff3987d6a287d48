// Tone mapping, then gamma. They share a node, since a pass over the screen costs more than either.
#include "dither.glsl"
#include "tone_map.glsl"
uniform sampler2D picture;
uniform sampler2D bloom;
in vec2 uv;
out vec4 pixel;

void main() {
    vec3 light = textureLod(picture, uv, 0.0).rgb + textureLod(bloom, uv, 0.0).rgb * 0.4;
    pixel = vec4(dithered(displayed(light)), 1.0);
}
