// The inverse FFT of two complex signals, along the COLUMNS or the ROWS. It is Stockham's form, which needs no
// reversal of bits: each stage reads one buffer in order, and writes the other.
#include "ripples.glsl"
const int pairs = samples / 2;
layout(local_size_x = 64) in;
shared vec4 line[2][samples];

ivec2 placeOf(int along) {
#ifdef ROWS
    return ivec2(along, gl_WorkGroupID.x);
#else
    return ivec2(gl_WorkGroupID.x, along);
#endif
}

void main() {
    int pair = int(gl_LocalInvocationID.x);
    vec4 even = texelFetch(previous, placeOf(pair), 0);
    vec4 odd = texelFetch(previous, placeOf(pair + pairs), 0);
    int side = 0;
    for (int span = 1; span < samples; span *= 2) {
        int within = pair & (span - 1);
        float angle = pi * float(within) / float(span);
        vec2 turn = vec2(cos(angle), sin(angle));
        odd = vec4(times(odd.xy, turn), times(odd.zw, turn));
        line[side][2 * pair - within] = even + odd;
        line[side][2 * pair - within + span] = even - odd;
        memoryBarrierShared();
        barrier();
        even = line[side][pair];
        odd = line[side][pair + pairs];
        side = 1 - side;
    }
    imageStore(result, placeOf(pair), even);
    imageStore(result, placeOf(pair + pairs), odd);
}
