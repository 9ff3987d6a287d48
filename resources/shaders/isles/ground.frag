// Sand, grass, rock and the paved trail, as the island's map has them: see render/open_sea/ground/ground_map.h.
#include "isles/light.glsl"
#include "tone_map.glsl"
uniform sampler2D groundMap;
uniform vec3 mapFromSea;
uniform sampler2D groundGrains;
uniform vec3 sandColour;
uniform vec3 horizon;
uniform vec3 court; // The middle of the maze, and the square of its radius.
in vec3 position;
in float hazed;
in float lampShare;
in float swash;
out vec4 pixel;

// A cheaper smoothstep.
float ramp(float from, float to, float value) {
    return clamp((value - from) / (to - from), 0.0, 1.0);
}

void main() {
    vec4 map = texture(groundMap, position.xy * mapFromSea.z + mapFromSea.xy, -1.0);
    vec4 grain = texture(groundGrains, position.xy / 7.0, -0.8);
    float cover = map.b + (grain.g - 0.5) * 0.3;

    vec3 albedo = sandColour * (0.62 + 0.76 * grain.r);
    vec3 grass = mix(vec3(0.22, 0.28, 0.035), vec3(0.035, 0.135, 0.025), ramp(0.24, 0.62, cover)) * (0.25 + 1.5 * grain.g);
    albedo = mix(albedo, grass, ramp(0.21, 0.28, cover));
    float strata = abs(fract(position.z * 0.55 + grain.b * 0.7) - 0.5);
    vec3 rock = mix(vec3(0.22, 0.185, 0.16), vec3(0.37, 0.28, 0.18), strata * 2.0) * (grain.b * 2.0);
    albedo = mix(albedo, rock, ramp(0.72, 0.77, cover));

    // The maze stands on plainer, duller stone, against which its walls are easy to read.
    vec2 fromCourt = position.xy - court.xy;
    float inCourt = clamp((court.z - dot(fromCourt, fromCourt)) * 0.8, 0.0, 1.0);
    vec3 paving = mix(vec3(0.5, 0.23, 0.115) * (0.35 + 1.15 * grain.a), vec3(0.44, 0.35, 0.23) * (0.8 + 0.36 * grain.a), inCourt);
    float paved = map.a + (grain.a - 0.5) * 0.5;
    albedo = mix(albedo * (1.0 - 0.3 * ramp(0.2, 0.45, paved)), paving, ramp(0.45, 0.52, paved));

    float level = position.z + (grain.g - 0.5) * 0.07;
    albedo *= mix(vec3(0.66, 0.64, 0.6), vec3(1.0), ramp(0.17, 0.27, level));
    float washed = swash - level;
    albedo = mix(albedo, vec3(0.95), ramp(0.0, 0.006, washed) * max(0.85 - washed * 22.0, 0.16));
    pixel = vec4(fromLight(mix(albedo * lightOf(map.r * 1.25, map.g * 1.25, lampShare), horizon, hazed)), 1.0);
}
