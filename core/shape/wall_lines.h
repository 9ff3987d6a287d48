// The centre lines of the walls, joined up for a pen, a laser or a solid.
#pragma once

#include "core/level/model/walls.h"
#include "core/shape/ring.h"

namespace roulis {

/// The walk with one hand on the wall, around every part of the maze: the cells are to its left, and it goes
/// along both sides of each inner wall. Straight runs are one side of a ring.
Rings wallRings(const Walls& walls);

/// The board's outline and those of its holes.
Rings outlineRings(const CellGraph& graph);

/// Each stretch once, in open lines that carry straight on wherever they can.
std::vector<std::vector<Vec2>> wallStrokes(std::span<const Stretch> stretches);

} // namespace roulis
