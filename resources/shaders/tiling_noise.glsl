// Noise that repeats over the unit square, from about -1 to 1.
#include "defined.glsl"
#include "hash.glsl"

float noise(vec2 point, vec2 cells, int seed) {
    vec2 corner = floor(point * cells);
    return blendedValue(wrapped(corner, cells), wrapped(corner + 1.0, cells), point * cells - corner, seed);
}

float cloudy(vec2 point, vec2 cells, int octaves, int seed) {
    float sum = 0.0;
    float weight = 0.5;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += weight * noise(point + 0.37 * float(octave), cells, seed + octave);
        cells *= 2.0;
        weight *= 0.52;
    }
    return sum;
}
