// Points with whole coordinates, on which every geometric test is exact.
#pragma once

#include "core/math/vec.h"

#include <cmath>
#include <cstdint>

namespace roulis {

using LatticePoint = glm::ivec2;

/// A float holds every coordinate up to this exactly, and the tests below cannot overflow at 8 times this.
constexpr int latticeReach = 1 << 23;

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
    const std::int64_t one = leftness(a, b, c);
    const std::int64_t other = leftness(a, b, d);
    return one != 0 && other != 0 && (one ^ other) < 0;
}

// The next two multiply to over 100 bits. Doubles give the top of the answer, and where that does not settle
// it, what is left is small enough for arithmetic modulo 2^64 to give exactly.

inline std::uint64_t wrappedProduct(std::int64_t a, std::int64_t b) {
    return static_cast<std::uint64_t>(a) * static_cast<std::uint64_t>(b);
}

/// Whether p is strictly inside the circle through the anticlockwise triangle a, b, c.
inline bool inCircle(LatticePoint a, LatticePoint b, LatticePoint c, LatticePoint p) {
    const auto sum = [&](auto product) {
        return product(aheadness(p, a, a), leftness(p, b, c)) +
               product(aheadness(p, b, b), leftness(p, c, a)) +
               product(aheadness(p, c, c), leftness(p, a, b));
    };
    // Each product is under 2^109, so this is out by less than 2^60.
    const double rough =
        sum([](std::int64_t x, std::int64_t y) { return static_cast<double>(x) * static_cast<double>(y); });
    return std::abs(rough) > 0x1p62 ? rough > 0 : static_cast<std::int64_t>(sum(wrappedProduct)) > 0;
}

/// length * part / whole, for a share between 0 and 1. Halves are rounded up.
inline int roundedShare(int length, std::int64_t part, std::int64_t whole) {
    const std::int64_t over = std::abs(part);
    const std::int64_t under = std::abs(whole);
    const int below =
        static_cast<int>(std::floor(length * (static_cast<double>(over) / static_cast<double>(under))));
    const auto left = static_cast<std::int64_t>(wrappedProduct(length, over) - wrappedProduct(below, under));
    return below + (2 * left >= under ? 1 : 0);
}

} // namespace roulis
