// The table of ways to place the start and the goal.
#pragma once

#include "core/maze/maze.h"

#include <string_view>

namespace roulis {

struct Ends {
    CellId start;
    CellId goal;
};

struct EndRule {
    std::string_view name;
    std::string_view label;
    /// For a connected maze. Distances are in doors.
    Ends (*place)(const Maze& maze);
};

std::span<const EndRule> endRules();

/// The cells with a side on the outer wall, in rising order. The rims of holes do not count.
std::vector<CellId> borderCells(const CellGraph& graph);

/// The first of the cells whose anchors are nearest to the point.
CellId nearestCell(const CellGraph& graph, Vec2 point, CellId except = outside);

} // namespace roulis
