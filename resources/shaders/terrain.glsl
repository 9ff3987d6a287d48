// Terrain::height() of core/sea/terrain.h.
#include "hash.glsl"
uniform int terrainSeed;
uniform float clearingMetres;

float terrainHeight(vec2 point) {
    float land = -0.3;
    float weight = 0.6;
    vec2 place = point / 170.0;
    for (int octave = 0; octave < 7; ++octave) {
        ivec2 corner = ivec2(floor(place));
        land += weight * blendedValue(corner, corner + 1, place - vec2(corner), terrainSeed + octave);
        place = mat2(1.6, 1.2, -1.2, 1.6) * place + 7.3;
        weight *= 0.48;
    }
    float noise = land + 0.3;
    land = mix(land * 0.12 - 0.3, land, smoothstep(clearingMetres, clearingMetres + 110.0, length(point)));
    vec2 islandCentre = vec2(0.64, 0.77) * (clearingMetres + 101.0);
    land = mix(0.3 + 0.25 * noise, land, smoothstep(0.0, 100.0, distance(point, islandCentre)));
    return land * (24.0 + max(land, 0.0) * 75.0);
}
