// Tone mapping, then gamma. They share a node, since a pass over the screen costs more than either.
#include "tone_map.glsl"
uniform sampler2D picture;
uniform sampler2D bloom;
in vec2 uv;
out vec4 pixel;

void main() {
    vec3 light = textureLod(picture, uv, 0.0).rgb;
#ifdef BLOOM
    light += textureLod(bloom, uv, 0.0).rgb * 0.4;
#endif
    // Noise of less than one level hides the bands in a dark sky.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    pixel = vec4(displayed(light) + dither / 255.0, 1.0);
}
