// What the algorithms work on: numbered nodes, linked by the board's edges.
#pragma once

#include "core/maze/cell_graph.h"

namespace roulis {

using Node = std::uint32_t;

struct Link {
    EdgeId edge;
    Node node; ///< At the far end.
};

/// Connected. Two nodes may have several links, but no link leads back to its own node.
struct Network {
    std::vector<std::uint32_t> firstLink{0}; ///< One for each node, and one past the last.
    std::vector<Link> links;

    std::uint32_t nodeCount() const { return static_cast<std::uint32_t>(firstLink.size() - 1); }
    std::span<const Link> linksOf(Node node) const {
        return {links.data() + firstLink[node], links.data() + firstLink[node + 1]};
    }
};

/// Cells as nodes, linked by the doors that may open.
struct Region : Network {
    const CellGraph* graph = nullptr;
    std::vector<CellId> cells; ///< For each node, in rising order.

    Vec2 position(Node node) const { return graph->anchor(cells[node]); }
};

/// The groups of two cells or more that these doors connect.
std::vector<Region> findRegions(const CellGraph& graph, const EdgeSet& doors);

/// The region's dual: vertices as nodes, linked along the same edges. Vertices that a fixed wall joins are
/// one node, so each hole is a node, and the outer wall is node 0. The walls of a spanning tree of this
/// network leave a spanning tree of doors, and every such tree of doors comes from exactly one.
Network wallNetwork(const Region& region);

} // namespace roulis
