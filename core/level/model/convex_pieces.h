// Cuts what some closed lines enclose into convex pieces, which no given line crosses.
#pragma once

#include "core/math/snap_rounding.h"
#include "core/maze/cell_graph.h"
#include <functional>

namespace roulis {

struct ConvexPieces {
    Polygons polygons; ///< In the lattice's units.
    /// For each corner, the given side that runs from it to the next, or noSide.
    std::vector<std::uint32_t> sides;
};

constexpr std::uint32_t noSide = UINT32_MAX;

/// `encloses` tells the sides that bound the board from those that only stand on it. Where sides coincide,
/// the first is named.
ConvexPieces cutIntoPieces(const Untangled& lines, const std::function<bool(int region)>& encloses);

} // namespace roulis
