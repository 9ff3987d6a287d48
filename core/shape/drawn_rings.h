// Rings that follow true curves, more closely than a drawn board's pieces do.
#pragma once

#include "core/level/model/free_board.h"
#include "core/shape/ring.h"

#include <span>

namespace roulis {

/// Clockwise round all that is within `halfWidth` of a line of points. Among other rings, it takes that away.
Ring bandRing(std::span<const Vec2> line, double halfWidth, double tolerance);

/// The board's outline and those of its holes.
Rings smoothOutlineRings(const FreeBoard& board, double tolerance);

/// A band for each of the board's walls, with its extra width.
Rings wallBands(const FreeBoard& board, double halfWidth, double tolerance);

} // namespace roulis
