// Breadth-first search of a perfect maze on a whole grid. It holds a byte a cell, which stays in the
// processor's cache where the graph's tables would not.
#pragma once

#include "core/maze/whole_grid.h"

namespace roulis {

class GridTree {
public:
    GridTree(WholeGrid grid, const EdgeSet& doors);

    /// The first of the cells that are most doors away. None if the maze has a loop or a sealed part after
    /// all.
    std::optional<CellId> farthestFrom(CellId source) const;

private:
    std::uint32_t width_;
    std::vector<std::uint8_t> openSides_; ///< For each cell: a bit each for east, north, west and south.
};

} // namespace roulis
