// The spectrum at one time: that of the sideways displacement x + iy, and that of the height.
#include "ripples.glsl"
layout(local_size_x = 128) in;
uniform float loopSeconds;
uniform float loops;

void main() {
    ivec2 place = ivec2(gl_LocalInvocationID.x, gl_WorkGroupID.x);
    vec2 wave = waveVectorOf(place);
    float turns = floor(sqrt(9.81 * length(wave)) * loopSeconds / (2.0 * pi)) * loops;
    float angle = -2.0 * pi * fract(turns);
    vec2 turn = vec2(cos(angle), sin(angle));
    vec2 opposite = texelFetch(previous, (samples - place) % samples, 0).xy;
    vec2 height = times(texelFetch(previous, place, 0).xy, turn) + times(opposite, turn) * vec2(1, -1);
    vec2 along = wave / max(length(wave), 1e-9);
    imageStore(result, place, vec4(times(height, vec2(-along.y, along.x)), height));
}
