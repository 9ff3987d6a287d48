// The board from afar, or with TINTED, a heat map on it.
#include "lighting.glsl"
#include "tone_map.glsl"
uniform sampler2D plan;
uniform sampler2D tints;
uniform vec4 box;
uniform vec4 tintBox;
uniform float inkWeight;
uniform vec3 floorColour;
uniform vec3 wallColour;
in vec2 uv;
out vec4 pixel;

void main() {
    vec2 ink = texture(plan, uv).rg;
    float wall = min(ink.g * inkWeight, 1.0);
#ifdef TINTED
    vec4 tint = texture(tints, (box.xy + uv * box.zw - tintBox.xy) / tintBox.zw);
    pixel = vec4(fromDisplay(tint.rgb), 1.0) * (tint.a * (1.0 - wall) * step(0.4, ink.r));
#else
    if (ink.r + wall < 0.4)
        discard;
    vec3 light = keyColour * 0.62 + ambient;
    pixel = vec4(fromDisplay(mix(displayed(floorColour * light * 0.8), displayed(wallColour * light), wall)), 1.0);
#endif
}
