// Untangles segments on the lattice, so that they meet only at their ends.
//
// Rounding a crossing to the lattice bends both segments, which can make new crossings. Hobby's snap rounding
// provably does not: the pixel around every end and every crossing is hot, and each segment goes by the
// centre of every hot pixel that it touches.
#pragma once

#include "core/math/lattice.h"

#include <optional>
#include <vector>

namespace roulis {

/// A side of a region, which lies to its left.
template <class End>
struct Side {
    End from;
    End to;
    int region;
};

struct Untangled {
    std::vector<LatticePoint> points; ///< All different.
    /// Between those points. Sides may coincide, but they never cross.
    std::vector<Side<std::uint32_t>> sides;
};

/// The sides must form closed rings. One that has no length leaves just its point.
Untangled snapRound(const std::vector<Side<LatticePoint>>& sides);
/// The same, but it gives up quickly on a tangle that needs more than about this many points.
std::optional<Untangled> snapRound(const std::vector<Side<LatticePoint>>& sides, std::size_t mostPoints);

} // namespace roulis
