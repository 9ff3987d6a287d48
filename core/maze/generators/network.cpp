#include "core/maze/generators/network.h"

#include "core/maze/usable_doors.h"

#include <numeric>

namespace roulis {
namespace {

constexpr std::uint32_t unnumbered = UINT32_MAX;

/// Joins the ends of each wall that no link can open, and returns a vertex on the outer wall.
VertexId joinFixedWalls(const Region& region, DisjointSets& posts) {
    const CellGraph& graph = *region.graph;
    VertexId westmost{unnumbered};
    for (Node node = 0; node < region.nodeCount(); ++node) {
        std::span<const Link> links = region.linksOf(node); // They come in the order of the borders.
        for (const Border border : graph.borders(region.cells[node])) {
            if (!links.empty() && links.front().edge == border.edge) {
                links = links.subspan(1);
                continue;
            }
            const Edge& wall = graph.edge(border.edge);
            posts.join(index(wall.from), index(wall.to));
            if (index(westmost) == unnumbered || graph.vertex(wall.from).x < graph.vertex(westmost).x)
                westmost = wall.from;
        }
    }
    return westmost;
}

} // namespace

std::vector<Region> findRegions(const CellGraph& graph, const EdgeSet& doors) {
    DisjointSets groups = connectedParts(graph, doors);
    std::vector<Region> regions;
    std::vector<std::uint32_t> regionOf(graph.cellCount(), unnumbered);
    IdVector<CellId, Node> nodeOf(graph.cellCount());
    for (const CellId cell : graph.cells()) {
        if (groups.sizeOf(index(cell)) == 1)
            continue;
        std::uint32_t& number = regionOf[groups.find(index(cell))];
        if (number == unnumbered) {
            number = static_cast<std::uint32_t>(regions.size());
            regions.emplace_back().graph = &graph;
        }
        nodeOf[cell] = static_cast<Node>(regions[number].cells.size());
        regions[number].cells.push_back(cell);
    }
    if (regions.size() == 1)
        regions.front().links.reserve(2 * doors.count());
    for (Region& region : regions) {
        for (const CellId cell : region.cells) {
            for (const Border border : graph.borders(cell))
                if (doors.contains(border.edge))
                    region.links.push_back({border.edge, nodeOf[border.across]});
            region.firstLink.push_back(static_cast<std::uint32_t>(region.links.size()));
        }
    }
    return regions;
}

Network wallNetwork(const Region& region) {
    const CellGraph& graph = *region.graph;
    DisjointSets posts(graph.vertexCount());
    const VertexId outer = joinFixedWalls(region, posts);

    std::vector<Node> nodeOfPost(graph.vertexCount(), unnumbered);
    Node nodeCount = 0;
    const auto nodeAt = [&](VertexId vertex) {
        Node& node = nodeOfPost[posts.find(index(vertex))];
        return node == unnumbered ? node = nodeCount++ : node;
    };
    nodeAt(outer);
    const auto forEachWall = [&](auto visit) {
        for (Node cell = 0; cell < region.nodeCount(); ++cell) {
            for (const Link link : region.linksOf(cell)) {
                if (link.node < cell)
                    continue;
                const Node from = nodeAt(graph.edge(link.edge).from);
                const Node to = nodeAt(graph.edge(link.edge).to);
                if (from != to) // Otherwise a wall here would cut the region in two.
                    visit(link.edge, from, to);
            }
        }
    };

    // A counting sort: sizes, then ends, then each link moves its node's end back towards its start.
    Network walls;
    walls.firstLink.assign(graph.vertexCount() + 1, 0);
    forEachWall([&](EdgeId /*edge*/, Node from, Node to) {
        ++walls.firstLink[from];
        ++walls.firstLink[to];
    });
    walls.firstLink.resize(nodeCount + 1);
    std::partial_sum(walls.firstLink.begin(), walls.firstLink.end(), walls.firstLink.begin());
    walls.links.resize(walls.firstLink.back());
    forEachWall([&](EdgeId edge, Node from, Node to) {
        walls.links[--walls.firstLink[from]] = {edge, to};
        walls.links[--walls.firstLink[to]] = {edge, from};
    });
    return walls;
}

} // namespace roulis
