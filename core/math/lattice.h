// Points with whole coordinates, on which every geometric test is exact.
#pragma once

#include "core/math/vec.h"

#include <cstdint>

namespace roulis {

using LatticePoint = glm::ivec2;

/// A float holds every coordinate up to this exactly, and the tests below cannot overflow at 8 times this.
constexpr int latticeReach = 1 << 23;

__extension__ using Int128 = __int128;

/// Twice the triangle's area: positive when c lies to the left of the line from a to b.
inline std::int64_t leftness(LatticePoint a, LatticePoint b, LatticePoint c) {
    return std::int64_t{b.x - a.x} * (c.y - a.y) - std::int64_t{b.y - a.y} * (c.x - a.x);
}

/// Rises as c moves the way that b lies from a.
inline std::int64_t aheadness(LatticePoint a, LatticePoint b, LatticePoint c) {
    return std::int64_t{b.x - a.x} * (c.x - a.x) + std::int64_t{b.y - a.y} * (c.y - a.y);
}

/// Whether c and d lie strictly on either side of the line through a and b.
inline bool separates(LatticePoint a, LatticePoint b, LatticePoint c, LatticePoint d) {
    return Int128{leftness(a, b, c)} * leftness(a, b, d) < 0;
}

/// Whether p is strictly inside the circle through the anticlockwise triangle a, b, c.
inline bool inCircle(LatticePoint a, LatticePoint b, LatticePoint c, LatticePoint p) {
    const auto term = [&](LatticePoint one, LatticePoint next, LatticePoint last) {
        return Int128{aheadness(p, one, one)} * leftness(p, next, last);
    };
    return term(a, b, c) + term(b, c, a) + term(c, a, b) > 0;
}

} // namespace roulis
