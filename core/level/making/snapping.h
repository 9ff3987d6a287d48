// Draws a pointer to the places that a designer is likely to mean.
#pragma once

#include "core/level/model/level.h"
#include "core/maze/cell_locator.h"

namespace roulis {

constexpr double snapDegrees = 15;

struct Snapping {
    bool toGrid = true;
    bool toEnds = true; ///< Of walls and lines, to the lattice's corners, and onto walls.
    bool toAngles = true;
    double gridStep = 0.5;
};

struct Snap {
    enum class Target { nothing, end, grid, wall, angle };

    Vec2 at{0};
    Target target = Target::nothing;
};

struct SnapRequest {
    Vec2 point{0};
    double reach = 0;
    /// The points of the line that is being drawn. Angles are measured from the last.
    std::span<const Vec2> drawn = {};
};

/// The first kind of target that is within reach wins. `lattice` is of the level's lattice, or null.
Snap snapPoint(const Level& level, const CellLocator* lattice, const Snapping& snapping,
               const SnapRequest& request);

/// The bulge of the arc over the chord that passes through the point, or of a straight line, a quarter circle
/// or a half circle that comes within reach of it.
double snapBulge(const Segment& chord, Vec2 through, double reach);

} // namespace roulis
