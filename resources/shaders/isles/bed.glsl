// For ocean.vert: the bed of the open sea. The player comes close to its shores, so ocean.frag reads it too.
#include "isles/shelter.glsl"
#include "isles/surf.glsl"
out vec4 shore; // The place on the bed's map, the water's height, and the surf's time.

float landOver(vec3 point) {
    return textureLod(seaBed, bedPoint(point.xy), 0.0).r - point.z;
}

// Returns what comes back out of deep water.
vec3 meetBed(vec2 rest, inout vec3 point, float crest, vec4 gusts, out float surf) {
    shore = vec4(bedPoint(point.xy), point.z, surfTime(point.xy, seconds));
    surf = 0.0;
    return mix(vec3(0.002, 0.036, 0.11), vec3(0.004, 0.118, 0.18), crest);
}
