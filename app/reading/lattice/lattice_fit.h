// Finds a lattice of squares or triangles among lines. The sides of hexagons lie on a lattice of triangles.
#pragma once

#include "app/reading/lattice/lattice_view.h"

namespace roulis {

/// Where to start looking. A patch must be small enough for perspective not to matter within it.
struct LatticeSearch {
    double spacing;   ///< Roughly, in pixels.
    double patch = 5; ///< Its radius, in spacings.
    Vec2 aside{0};    ///< From the middle of the lines to the patch, as a share of their extent.
    double keenness = 0.92;
    double finest = 0.3; ///< The least pitch, in spacings.
    bool squares = true;
    bool triangles = true;
};

std::optional<LatticeView> fitLattice(std::vector<LinePoint> points, const LatticeSearch& search);

} // namespace roulis
