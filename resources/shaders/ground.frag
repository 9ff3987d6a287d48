// Sand by the water, then woods, and rock where it is steep.
#include "land_light.glsl"
#include "tone_map.glsl"
uniform sampler2D normals;
in vec3 position;
in vec2 uv;
in vec4 air;
out vec4 pixel;

void main() {
    vec4 mottle = texture(noise, (position.xy + position.z * vec2(0.6, 2.0)) / 110.0);
    vec3 normal = normalize(textureLod(normals, uv, 0.0).xyz * 2.0 - 1.0 + vec3(mottle.bg - 0.5, 0.0) * 0.6);
    vec3 woods = mix(vec3(0.012, 0.05, 0.012), vec3(0.1, 0.17, 0.025), smoothstep(0.25, 0.8, mottle.b * 0.6 + mottle.r * 0.4));
    vec3 albedo = mix(woods, vec3(0.2, 0.17, 0.14) * (0.4 + mottle.b), 1.0 - smoothstep(0.62, 0.76, normal.z));
    vec3 sand = vec3(0.62, 0.5, 0.32) * (0.6 + 0.4 * smoothstep(0.1, 0.5, position.z));
    albedo = mix(sand, albedo, smoothstep(0.9, 1.5, position.z + (mottle.g - 0.5) * 2.0));
    pixel = vec4(fromLight(albedo * landLight(normal) * (1.0 - air.a) + air.rgb), 1.0);
}
