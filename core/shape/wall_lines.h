// The centre lines of a maze's walls, joined up. These are the segments that the marble meets.
#pragma once

#include "core/maze/maze.h"
#include "core/shape/ring.h"

namespace roulis {

/// The walk with one hand on the wall, around every part of the maze: the cells are to its left, and it goes
/// along both sides of each inner wall. Straight runs are one side of a ring.
Rings wallRings(const Maze& maze);

/// The board's outline and those of its holes.
Rings outlineRings(const CellGraph& graph);

/// Every wall but those in `omitted`, once each, in open lines that carry straight on wherever they can.
std::vector<std::vector<Vec2>> wallStrokes(const Maze& maze, const EdgeSet& omitted);

} // namespace roulis
