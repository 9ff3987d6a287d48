// A square grid with no square missing, on which arithmetic can stand in for a graph's tables.
#pragma once

#include "core/maze/cell_graph.h"

#include <algorithm>

namespace roulis {

/// It numbers the cells and the edges as a CellGraph of these squares does.
struct WholeGrid {
    std::uint32_t width;
    std::uint32_t height;

    CellId cell(std::uint32_t x, std::uint32_t y) const { return CellId{y * width + x}; }

    // Each square adds its east side and then its north side. Those of the first row add their south side
    // before these, and those of the first column their west side after them.
    EdgeId eastSide(std::uint32_t x, std::uint32_t y) const {
        const std::uint32_t before = y == 0 ? 3 * x + 1 : width + y * (2 * width + 1) + 2 * x;
        return EdgeId{before + (x > 0 ? 1 : 0)};
    }
    EdgeId northSide(std::uint32_t x, std::uint32_t y) const { return EdgeId{index(eastSide(x, y)) + 1}; }
    EdgeId westSide(std::uint32_t x, std::uint32_t y) const {
        return x > 0 ? eastSide(x - 1, y) : EdgeId{index(eastSide(0, y)) + 2};
    }
    EdgeId southSide(std::uint32_t x, std::uint32_t y) const {
        return y > 0 ? northSide(x, y - 1) : EdgeId{index(eastSide(x, 0)) - 1};
    }

    /// Along a row, east and north sides mostly alternate in the order of the edges. This is how many squares
    /// from this one on do so, up to those that fill a word.
    std::uint32_t squaresInRun(std::uint32_t x, std::uint32_t y) const {
        return x == 0 || y == 0 ? 1 : std::min(32U, width - x);
    }
};

inline std::optional<WholeGrid> wholeGrid(const std::optional<SquareGrid>& grid) {
    if (!grid || !grid->present.empty() || grid->width < 1 || grid->height < 1)
        return std::nullopt;
    return WholeGrid{static_cast<std::uint32_t>(grid->width), static_cast<std::uint32_t>(grid->height)};
}

} // namespace roulis
