#include "tone_map.glsl"
uniform vec3 colour;
uniform float stripes;
uniform float opacity;
in vec2 uv;
in vec3 light;
in vec3 airLight;
out vec4 pixel;

void main() {
    float band = abs(fract(uv.y * stripes + 0.25) - 0.5);
    float softness = fwidth(uv.y) * stripes + 1e-4;
    vec3 albedo = mix(colour, vec3(0.86, 0.8, 0.66), clamp((band - 0.33) / softness + 0.5, 0.0, 1.0));
    // The hem stays, so that a faded sail still shows how it is set.
    float hem = smoothstep(0.93, 0.97, max(uv.x, 1.0 - uv.y * 1.6));
    pixel = vec4(fromLight(albedo * light * (1.0 - 0.2 * hem) + airLight), 1.0) * mix(opacity, sqrt(opacity), hem);
}
