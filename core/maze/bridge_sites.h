// What bridges ask of the cells and the edges of a flat board, and so where another one fits.
#pragma once

#include "core/maze/cell_graph.h"

namespace roulis {

/// The two opposite borders of a cell, of which this is one. The cell must have an even number.
std::array<Border, 2> oppositeBorders(const CellGraph& graph, CellId cell, std::size_t side);
/// The place among the cell's borders of the one that it shares with the other.
std::size_t sideWith(const CellGraph& graph, CellId cell, CellId across);
/// The same for a mouth of the tunnel.
std::size_t tunnelSide(const CellGraph& graph, const WeaveBridge& bridge);
/// `beyond` is the cell at the top of the ramp.
Border footOf(const CellGraph& graph, CellId ramp, CellId beyond);

/// It refers to the board, which must outlive it.
class BridgeSites {
public:
    explicit BridgeSites(const CellGraph& flat);

    /// Whether its doors are usable, and neither it nor any that has been added is in the other's way.
    bool fits(const WeaveBridge& bridge, const EdgeSet& usable) const;
    void add(const WeaveBridge& bridge);

    /// The mouths of the tunnel, and the feet of the ramps.
    std::vector<EdgeId> doorsOf(const WeaveBridge& bridge) const;
    /// All round the ramps, but for their feet.
    std::vector<EdgeId> wallsOf(const WeaveBridge& bridge) const;

private:
    const CellGraph& flat_;
    CellSet taken_;
    EdgeSet open_;
    EdgeSet shut_;
};

} // namespace roulis
