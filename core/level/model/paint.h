// A shape that is painted on the floor, cut to the board.
#pragma once

#include "core/math/curve.h"
#include "core/maze/cell_locator.h"

namespace roulis {

struct PaintOnBoard {
    std::vector<std::vector<Vec2>> parts; ///< Convex and anticlockwise.
    bool spills = false;                  ///< Whether some of the shape is off the board.
};

/// All that the closed chains enclose, by the even-odd rule.
PaintOnBoard paintOnBoard(std::vector<Chain> outlines, const CellLocator& board);

} // namespace roulis
