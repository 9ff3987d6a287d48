// Terraces with room underneath: a solid in which each level fills any of the slabs between a few surfaces.
// The surfaces may slope. That makes tunnels, sockets and, once it is rolled up, a drum.
#pragma once

#include "core/shape/solid.h"

#include <functional>

namespace roulis {

/// The slabs from one surface up to another, as bits. Slab k lies on surface k.
constexpr unsigned slabsBetween(int bottom, int top) {
    return (1U << top) - (1U << bottom);
}

struct Strata {
    /// For each level of the terraces. No two may touch only along an edge, as they would if one filled a
    /// slab and not the next, and the other the next and not that one.
    std::vector<unsigned> slabs;
    /// It is asked only where the surface shows, and must rise with the surface's number. Surfaces may meet.
    std::function<double(int surface, Vec2 at)> height;
    std::vector<int> floors = {}; ///< The surfaces that a marble rolls on.
    /// As bits, surfaces at which every upright face is cut, so that it can be bent there. They leave spare
    /// vertices, until the solid is welded.
    unsigned bends = 0;
};

/// A solid whose first triangles are its floor.
struct FlooredSolid : Solid {
    std::size_t floorTriangles = 0;

    /// Makes one vertex of all that are in one place, and drops the triangles that then have no area.
    void weld();
};

FlooredSolid raiseStrata(const Terraces& terraces, const Strata& strata);

} // namespace roulis
