// One number for how hard a maze is to solve and to steer through. docs/mazes.md gives the formula.
#pragma once

#include "core/maze/maze.h"

namespace roulis {

/// For the shortest route, to two decimals. It is 0 when there is no route.
double difficultyOf(const Maze& maze, std::span<const CellId> route);

} // namespace roulis
