// A weave on paper. Each passage has its own two sides, with a space between it and the next, so that one
// which runs up to the side of another is seen to go under it.
#pragma once

#include "core/formats/drawing.h"
#include "core/level/model/level.h"
#include "core/shape/ring.h"

namespace roulis {

/// The sides of every passage, less what the bridges hide. The outline is open at the gaps.
std::vector<CurvedLine> passageSides(const Maze& maze, const EdgeSet& gaps);

/// What can be seen of the cell's passage from above.
Rings passageFloor(const Maze& maze, CellId cell);

/// The parts of a line in the cell that no bridge hides, or comes within `margin` of.
std::vector<std::vector<Vec2>> seenFromAbove(const CellGraph& graph, CellId cell, std::span<const Vec2> line,
                                             double margin);

} // namespace roulis
