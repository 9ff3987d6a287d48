// The cells that the graph format lists, by which the command line's other outputs number theirs.
#pragma once

#include "core/level/model/level.h"
#include "core/maze/cell_locator.h"

#include <optional>

namespace roulis {

/// A drawn level with a lattice and no free walls gives that lattice, whose cells are the rooms that a person
/// sees. Any other gives itself, since only its pieces tell which parts of the floor are joined.
Level graphLevel(const Level& level);

class GraphCells {
public:
    explicit GraphCells(const Level& level);

    /// The cell of graphLevel() for a point, which lies in this cell of the level itself.
    CellId cellOf(CellId own, Vec2 point) const;

private:
    std::optional<CellLocator> rooms_;
};

} // namespace roulis
