// Lighting at the vertices, for the low tier: matte.frag then has little left to do for each pixel.
#include "lighting.glsl"
#include "tone_map.glsl"
uniform vec3 colour;
uniform vec3 veinColour;
uniform vec3 emission;
out vec3 tone;
flat out vec3 shadedTone;
flat out vec3 veinTint; // What the strongest vein adds, as a share.

// The shares are of the key light and of the surrounding light.
void lightVertex(vec3 normal, vec2 shares) {
    vec3 around = surroundingLight(normal) * shares.y;
    vec3 falling = keyColour * (max(dot(normal, towardKey), 0.0) * shares.x) + around;
    // A little white stands in for the sheen that the other tiers reflect.
    tone = displayed((colour + 0.012) * falling + emission);
    shadedTone = displayed((colour + 0.012) * around + emission);
    vec3 middling = keyColour * 0.6 + ambient;
    veinTint = displayed(veinColour * middling) / max(displayed(colour * middling), 0.01) - 1.0;
}
