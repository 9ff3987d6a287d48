// A periodic tiling as data, and the one routine that lays it out.
#pragma once

#include "core/maze/tilings/tilings.h"

namespace roulis {

/// Convex and anticlockwise.
using Tile = std::vector<Vec2>;

struct Pattern {
    std::vector<Tile> tiles;
    double period; ///< The first translation, which runs east.
    Vec2 rowShift; ///< The second, which leads to the next row.
    /// A board has the tiles whose middles are from `-margin` to `margin` past a whole number of steps. These
    /// two put its sides where the pattern parts most smoothly.
    Vec2 step;
    Vec2 margin;
    double scale; ///< Board units for each unit of the lengths above.
};

Result<CellGraph> repeatPattern(const Pattern& pattern, const TilingRequest& request);

/// How many tiles repeatPattern() lays before it trims the outline.
std::int64_t countRepeats(const Pattern& pattern, int width, int height);

} // namespace roulis
