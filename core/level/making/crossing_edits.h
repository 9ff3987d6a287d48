// Adds a crossing to a flat board or a weave, and takes one away. A few walls change to suit it, as near to
// it as can be: what was joined stays joined, and a maze that had no loop gets none.
#pragma once

#include "core/base/result.h"
#include "core/level/model/level.h"
#include "core/maze/bridge_sites.h"

namespace roulis {

/// The flat board under a weave's bridges. Any other board is its own.
const std::shared_ptr<const CellGraph>& groundOf(const Maze& maze);

/// Where a flat board or a weave has room for another bridge.
class CrossingPlaces {
public:
    explicit CrossingPlaces(const Maze& maze);

    /// One for each way that a bridge could run over the cell.
    std::vector<WeaveBridge> over(CellId cell) const;

private:
    std::shared_ptr<const CellGraph> ground_;
    EdgeSet usable_;
    BridgeSites sites_;
};

/// The bridge leaves the cell `under` by this side and the opposite one. The ways over and under are open.
Result<Level> addCrossing(const Level& level, CellId under, std::uint32_t side);
/// Of the bridge that the cell is part of or lies under. What was on its deck comes down.
Result<Level> removeCrossing(const Level& level, CellId cell);

/// Puts on the ground each item that is said to be on a bridge where there is none.
void groundLooseItems(Level& level);

} // namespace roulis
