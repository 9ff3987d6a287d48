// What follows any algorithm on a weave or on floors. The algorithm knows nothing of crossings or links, so
// its doors are taken as proposals, and as many are kept as leave the maze perfect.
#pragma once

#include "core/base/result.h"
#include "core/maze/generators/carver.h"
#include "core/maze/maze.h"

namespace roulis {

/// Opens the way over and the way under at every bridge.
void settleCrossings(const CellGraph& woven, const EdgeSet& usable, Carver& carver);

/// Joins each floor to the next by a few lifts. Each is at the end of a passage on both floors, so that the
/// marble never has to roll over one to get somewhere else. It refuses floors that are too small for that.
Result<std::vector<FloorLink>> settleLifts(const CellGraph& floors, const EdgeSet& usable, Carver& carver);

/// Those of the doors that lead to no cell with a link.
EdgeSet doorsClearOf(std::span<const FloorLink> links, const CellGraph& floors, EdgeSet doors);

/// Makes a drop of each lift that the route takes down. No drop then leads away from the goal.
void dropAlong(Maze& maze, std::span<const CellId> route);

} // namespace roulis
