// The light on the islands and on what stands on them.
#include "bend.glsl"
#include "sky.glsl"
uniform vec3 towardLandLight;

vec3 landLight(vec3 normal) {
    return sunColour * (0.62 * max(dot(normal, towardLandLight) * 0.9 + 0.1, 0.0)) +
           mix(horizon, zenith, 0.4) * (0.42 + 0.25 * normal.z);
}

// Premultiplied.
vec4 airBefore(vec3 toEye) {
    return vec4(mix(horizon, haze(-normalize(toEye.xy + 1e-5)), 0.5), 1.0) * hazeShare(toEye);
}
