// The key light, the light from all around, and what shiny things reflect.
uniform vec3 towardKey;
uniform vec3 keyColour;
uniform vec3 ambient;
uniform vec3 bounce;
uniform mat3 worldFromBoard;
#include "environment.glsl"

vec3 surroundingLight(vec3 normal) {
    return mix(bounce, ambient, normal.z * 0.5 + 0.5);
}

vec3 reflected(vec3 direction, float roughness) {
    vec3 inWorld = worldFromBoard * direction;
    return mix(bounce * 0.9, environmentLight(inWorld, roughness * 7.0), smoothstep(-0.2, 0.05, inWorld.z));
}

// Schlick's share of the light that Fresnel's term adds at a glancing angle.
float glancing(float cosine) {
    float away = 1.0 - clamp(cosine, 0.0, 1.0);
    float squared = away * away;
    return squared * squared * away;
}

// GGX, with Kelemen's visibility term, for a Fresnel term of 1.
float highlight(vec3 normal, vec3 toEye, vec3 toLight, float roughness) {
    vec3 sum = toEye + toLight;
    float sumSquared = dot(sum, sum);
    float cosine = dot(normal, sum);
    float width = max(roughness * roughness, 0.012);
    float spread = cosine * cosine / sumSquared * (width * width - 1.0) + 1.0;
    return width * width / (spread * spread * max(sumSquared, 0.3));
}
