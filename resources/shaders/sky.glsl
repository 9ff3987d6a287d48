// The colour of the air, and the clouds in it.
uniform vec3 towardSun;
uniform vec3 sunColour;
uniform vec3 zenith;
uniform vec3 horizon;
uniform vec3 glow;
uniform vec3 overhead; // The zenith, with its share of cloud.
uniform vec3 daylight; // All that falls on the water.
uniform float sparkle;
uniform float clouds;
uniform vec2 drift;
uniform sampler2D noise;

// At the horizon, on the side that this level direction points to.
vec3 haze(vec2 direction) {
    float sunward = dot(direction, towardSun.xy) * 0.5 + 0.5;
    sunward *= sunward;
    sunward *= sunward;
    sunward *= sunward;
    return horizon + glow * (sunward * sunward * (0.3 + 0.7 * sunward * sunward));
}

// How much of the horizon's colour the sky has at this sine of its height.
float horizonShare(float height) {
    return 1.0 / (1.0 + height * (7.0 + 16.0 * height));
}

vec3 clearSkyLight(vec3 direction) {
    float height = max(direction.z, 0.0);
    float nearSun = 0.004 / (1.004 - dot(direction, towardSun));
    return mix(zenith, haze(direction.xy), horizonShare(height)) + sunColour * (nearSun * 0.3 * min(height * 25.0, 1.0));
}

// Premultiplied. The layer curves down to the horizon, so that far clouds are seen from the side.
vec4 cloudLight(vec3 direction) {
    float height = max(direction.z, 0.0);
    vec2 point = direction.xy / (height + 0.2) * 0.17 + drift;
    float density = textureLod(noise, point, 0.0).r + 0.14 * textureLod(noise, point * 2.3 - drift, 0.0).g;
    float above = textureLod(noise, point - direction.xy * 0.011 + towardSun.xy * 0.005, 0.0).r + 0.07;
    float thickness = density - mix(0.86, 0.28, sqrt(clouds));
    float cover = smoothstep(0.0, 0.11, thickness) * smoothstep(0.0, 0.035, height) * min(clouds * 20.0, 1.0);
    float lit = clamp(0.55 + (density - above) * 5.0 - thickness * 1.1, 0.0, 1.0);
    vec3 shadowed = mix(zenith, horizon, 0.62) * (1.0 - 0.7 * max(thickness, 0.0));
    vec3 sunlit = haze(direction.xy) * 0.9 + sunColour * 0.42 + horizon * 0.25;
    return vec4(mix(shadowed, sunlit, lit * lit), 1.0) * cover;
}
