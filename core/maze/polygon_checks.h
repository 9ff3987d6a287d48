// Stands between polygons that a user wrote and the cell graph, which trusts what it is given.
#pragma once

#include "core/base/result.h"
#include "core/maze/cell_graph.h"

namespace roulis {

constexpr double maxCoordinate = 1e7;

/// The polygons, fit for a CellGraph, or the number of the first cell that is not.
Result<Polygons> checkPolygons(Polygons polygons);

} // namespace roulis
