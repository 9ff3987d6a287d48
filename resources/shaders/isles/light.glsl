// The light on all that is solid on the open sea.
uniform vec3 towardKey;
uniform vec3 sunlight;
uniform vec3 skylight;
uniform vec3 focus;     // The player's marble.
uniform vec3 lampGlow;  // Around it, as daylight fails.

float lampShareAt(vec3 point) {
    vec3 offset = point - focus;
    return 1.0 / (1.0 + dot(offset, offset) * 0.012);
}

vec3 lightOf(float sunShare, float skyShare, float lampShare) {
    return sunlight * sunShare + (skylight + lampGlow * lampShare) * skyShare;
}

vec3 lightOn(vec3 point, float sunShare, float skyShare) {
    return lightOf(sunShare, skyShare, lampShareAt(point));
}
