// Makes floors, a cube or a cylinder of a flat board. Saved levels rely on the order of their cells.
#pragma once

#include "core/base/result.h"
#include "core/maze/cell_graph.h"

namespace roulis {

/// The cells as they were given to make the graph.
Polygons polygonsOf(const CellGraph& graph);

/// Copies of the board from west to east, the lowest first. Each has the base's cells and edges, in order.
Result<CellGraph> stackFloors(const std::shared_ptr<const CellGraph>& base, int floors);

/// Six copies of a whole square grid, in a net that is a cross on its side.
Result<CellGraph> foldCube(const std::shared_ptr<const CellGraph>& face);

/// Joins each edge of the outline to the one that lies this far to the east of it.
Result<CellGraph> rollCylinder(const std::shared_ptr<const CellGraph>& strip, double circumference);

struct DrumStrip {
    std::shared_ptr<const CellGraph> cells;
    double circumference;
};

/// A strip that is about this many cells wide, whose ends fit each other. It is cut from the middle of a
/// tiling that is more than twice as wide. There is none if the tiling does not repeat from west to east.
std::optional<DrumStrip> cutDrumStrip(const std::shared_ptr<const CellGraph>& tiling, int cellsRound);

} // namespace roulis
