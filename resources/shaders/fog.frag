// Fog grows with the distance from the board, which always stays clear.
#include "dither.glsl"
#include "tone_map.glsl"
uniform sampler2D picture;
uniform float direct; // 1 if the picture's tones are already mapped.
uniform sampler2D depth;
uniform mat4 worldFromClip;
uniform vec3 clearing; // Its middle and its radius.
uniform float density;
uniform float fog;
uniform vec3 fogColour;
in vec2 uv;
out vec4 pixel;

void main() {
    ivec2 texel = ivec2(uv * vec2(textureSize(picture, 0)));
    float z = texelFetch(depth, texel, 0).r;
    vec4 point = worldFromClip * vec4(vec3(uv, min(z, 0.99999)) * 2.0 - 1.0, 1.0);
    float beyond = max(length(point.xyz / point.w - vec3(clearing.xy, 0.0)) - clearing.z, 0.0);
    float share = (1.0 - exp(-beyond * density)) * min(fog * 1.7, 1.0);
    vec3 seen = texelFetch(picture, texel, 0).rgb;
    if (direct > 0.0)
        pixel = vec4(dithered(displayed(mix(lightShownAs(seen), fogColour, share))), 1.0);
    else
        pixel = vec4(mix(seen, fogColour, share), 1.0);
}
