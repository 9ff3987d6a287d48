#include "lighting.glsl"
#include "sky.glsl"
#include "tone_map.glsl"
uniform sampler2D rippleNormals;
uniform float wind;
in vec4 ripplePoints;
in vec3 toEye;
in vec4 shape;
in vec3 waterLight;
in vec4 air;
out vec4 pixel;

// Ward's model: the share of the facets, too small to see, that mirror the sun.
float glitter(vec3 normal, vec3 view, float slopes) {
    vec3 between = view + towardSun;
    float cosine = dot(normal, between);
    float tangentSquared = dot(between, between) / (cosine * cosine) - 1.0;
    float grazing = max(dot(normal, view) * dot(normal, towardSun), 0.003);
    return exp(-tangentSquared / slopes) * inversesqrt(grazing) / (4.0 * slopes) * max(dot(normal, towardSun), 0.0);
}

void main() {
    vec4 ripples = texture(rippleNormals, ripplePoints.xy) - 0.5;
    vec2 slope = shape.xy + ripples.xy;
    float lace = ripples.w;
#ifdef FINE
    vec4 fine = texture(rippleNormals, ripplePoints.zw) - 0.5;
    slope += fine.xy * mat2(0.8, 0.6, -0.6, 0.8) * 0.8;
    lace = ripples.w * 0.6 + fine.w * 0.75;
#endif
    vec3 view = normalize(toEye);
    // At a glancing angle we see mostly the faces that lean towards us.
    vec3 normal = normalize(vec3(view.xy * (0.09 * (1.0 - view.z)) - slope * 1.35, 1.0));
    float facing = dot(normal, view);
    float fresnel = 0.03 + 0.85 * glancing(facing);

    // Light passes through the waves that face us.
    vec3 light = waterLight * (1.0 + 1.5 * dot(slope, -view.xy - towardSun.xy * 0.6));
    light = mix(light, environmentLight(reflect(-view, normal), 0.0), fresnel);
    light += sunColour * (min(glitter(normal, view, 0.006), 300.0) * fresnel * shape.w * 0.5);

    float foam = smoothstep(0.62, 1.0, shape.z + lace * 1.3 + ripples.z * min(shape.z * 3.0, 1.0));
    vec3 foamLight = sunColour * (0.1 + 0.35 * max(towardSun.z, 0.0)) * shape.w + horizon * 0.8 + zenith * 0.3;
    light = mix(light, foamLight, foam * 0.85);
    pixel = vec4(fromLight(light * (1.0 - air.a) + air.rgb), 1.0);
}
