#include "environment.glsl"
#include "sky.glsl"
#include "tone_map.glsl"
uniform sampler2D rippleNormals;
uniform sampler2D wakes;
uniform vec3 foamLight;
in vec4 ripplePoints;
in vec2 wakePoint;
in vec3 view;
in vec4 shape;
in vec3 waterLight;
in vec4 air;
out vec4 pixel;

#ifdef ISLES
#include "isles/shallows.glsl"
const float sharpness = -0.9; // It is seen from so low that the usual mipmap would smear it.
#else
const float sharpness = 0.0;
#endif

// Ward's model: the share of the facets, too small to see, that mirror the sun.
float glitter(vec3 normal, float facing, float slopes) {
    vec3 between = view + towardSun;
    float cosine = dot(normal, between);
    float tangentSquared = dot(between, between) / (cosine * cosine) - 1.0;
    float sunward = max(dot(normal, towardSun), 0.0);
    return exp(-tangentSquared / slopes) * inversesqrt(max(facing * sunward, 0.003)) / (4.0 * slopes) * sunward;
}

float softlyPositive(float value, float softness) {
    return (value + sqrt(value * value + softness * 4.0)) / 2.0;
}

void main() {
    vec4 ripples = texture(rippleNormals, ripplePoints.xy, sharpness) - 0.5;
    vec4 fine = texture(rippleNormals, ripplePoints.zw + ripples.xy * 0.04, sharpness) - 0.5;
    vec3 wake = textureLod(wakes, wakePoint, 0.0).rgb;
    vec2 slope = shape.xy + (ripples.xy + fine.xy * mat2(0.8, 0.6, -0.6, 0.8) * (0.85 + wake.b)) * shape.w;

#ifdef SHAPED
    slope += ripples.xy * (0.45 * shape.w);
    slope += (texture(rippleNormals, ripplePoints.wz * vec2(2.9, -2.9)).yx - 0.5) * vec2(-0.4, 0.4) * shape.w;
#endif

    // At a glancing angle we see mostly the faces that lean towards us, and they hide the steep backs.
    float leaning = -dot(slope, view.xy);
    float facing = min(softlyPositive(view.z + 0.03 + leaning * 0.85, 0.006), 1.0);
    vec3 normal = normalize(vec3(view.xy * (0.05 * (1.0 - view.z)) - slope, 1.0));
    float away = (1.0 - facing) * (1.0 - facing);
    float fresnel = 0.03 + 0.85 * away * away * (1.0 - facing * 0.6);
    vec3 mirrored = vec3(-view.xy - slope * facing, softlyPositive(view.z + leaning * 1.2, 0.012));
    vec3 sky = mix(overhead, air.rgb, horizonShare(mirrored.z));
#ifdef SHAPED
    sky = mix(sky, environmentLight(normalize(mirrored), 1.0), 0.5);
#endif

    vec3 body = waterLight;
    float surf = 0.0;
#if defined(ISLES) && !defined(DEEP)
    body = shallows(body, ripples, fine, surf);
#endif

    // Light passes through the waves that face us, and the small ones focus it where they are squeezed.
    float focus = 1.0 + 1.1 * leaning + view.z * (1.3 * slope.y + 0.9 * fine.z);
    float sunlit = 1.0 - wake.g;
    vec3 light = (body * max(focus, 0.3) + vec3(0.03, 0.17, 0.17) * daylight * (wake.b * (0.7 + 1.5 * fine.w))) * (0.5 + 0.5 * sunlit);
    light = mix(light, sky, fresnel);
    light += sunColour * (min(glitter(normal, facing, 0.003), 200.0) * fresnel * sunlit * sparkle);

    // As foam thickens, it spreads from the threads of a lace until it fills the holes.
    float thickness = max(min(shape.z + ripples.z * min(shape.z * 4.0, 1.3), 0.82), max(wake.r, surf));
    float foam = smoothstep(0.62, 1.15, thickness + fine.w * 0.75 + ripples.w * 0.4) * min(thickness * 3.0, 0.92);
    light = mix(light, foamLight * (0.6 + 0.4 * sunlit), foam);
    pixel = vec4(fromLight(mix(light, air.rgb, air.a)), 1.0);
}
