// Stands between polygons that a user wrote and the cell graph, which trusts what it is given.
#pragma once

#include "core/base/result.h"
#include "core/maze/cell_graph.h"

namespace roulis {

constexpr double maxCoordinate = 1e7;
constexpr std::size_t maxCorners = 4096;

/// The polygons, fit for a CellGraph, or the number of a cell that is degenerate, concave, winds round itself
/// or overlaps another. The vertices and the cells keep their numbers. Cells come to share vertices that
/// coincide, clockwise ones are turned round, and a side is split where another cell has a corner on it.
Result<Polygons> checkPolygons(Polygons polygons);

/// The same for CellGraph::ofRooms(). It changes nothing, and refuses only what the graph could not hold.
Result<Polygons> checkRooms(Polygons polygons);

/// If every cell is an upright unit square, starts each at its south-west corner, so that CellGraph can see a
/// grid.
void startSquaresSouthWest(Polygons& polygons);

} // namespace roulis
