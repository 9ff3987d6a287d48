// Chance without state. latticeValue() is the same as in core/sea/terrain.cpp.

// From -1 to 1.
float latticeValue(ivec2 point, int seed) {
    uint bits = uint(point.x) * 0x9E3779B1u ^ uint(point.y) * 0x85EBCA77u ^ uint(seed) * 0xC2B2AE3Du;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6Du;
    bits = (bits ^ bits >> 12) * 0x297A2D39u;
    return float(bits >> 8) / 8388608.0 - 1.0;
}

// From 0 to 1.
float chance(vec2 cell, int seed) {
    return latticeValue(ivec2(floor(cell)), seed) * 0.5 + 0.5;
}

// Between the values at two opposite corners of a lattice square, and at the other two.
float blendedValue(ivec2 low, ivec2 high, vec2 within, int seed) {
    vec2 share = within * within * (3.0 - 2.0 * within);
    return mix(mix(latticeValue(low, seed), latticeValue(ivec2(high.x, low.y), seed), share.x),
               mix(latticeValue(ivec2(low.x, high.y), seed), latticeValue(high, seed), share.x), share.y);
}
