// Scales each random deviate by Spectrum::density().
#include "ripples.glsl"
layout(local_size_x = 128) in;
uniform vec2 band;
uniform float strength;
uniform float peak;
uniform vec2 downwind;

void main() {
    ivec2 place = ivec2(gl_LocalInvocationID.x, gl_WorkGroupID.x);
    vec2 wave = waveVectorOf(place);
    float squared = dot(wave, wave);
    float size = 0.0;
    if (length(wave) > band.x && length(wave) < band.y) {
        float along = (1.0 + dot(normalize(wave), downwind)) / 2.0;
        float density = strength / (2.0 * squared * squared) * exp(-1.25 * peak * peak / squared) *
                        4.0 / (3.0 * pi) * along * along;
        size = sqrt(density / 2.0) * 2.0 * pi / patchMetres;
    }
    imageStore(result, place, texelFetch(previous, place, 0) * size);
}
