// Some tilings have all their walls on a lattice of triangles, and each of their cells is several triangles.
#pragma once

#include "core/maze/maze.h"

namespace roulis {

/// Whether the walls of this maze of triangles keep to rhombuses, or leave a regular pattern of hexagons
/// empty.
bool seemsOfJoinedTriangles(const Maze& maze);

} // namespace roulis
