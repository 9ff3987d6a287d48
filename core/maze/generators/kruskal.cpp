// Doors in random order, each opened unless it would make a loop.
#include "core/maze/generators/algorithms.h"

namespace roulis {

void joinParts(const Region& region, DisjointSets& parts, Carver& carver) {
    std::vector<std::pair<Node, Link>> walls;
    for (Node node = 0; node < region.nodeCount(); ++node)
        for (const Link link : region.linksOf(node))
            if (node < link.node && !parts.together(node, link.node))
                walls.emplace_back(node, link);
    carver.random.shuffle(walls);
    for (std::size_t at = 0; at < walls.size(); ++at) {
        carver.pace(at, walls.size());
        if (const auto& [node, link] = walls[at]; parts.join(node, link.node))
            carver.open(link.edge);
    }
}

void carveKruskal(const Region& region, Carver& carver) {
    DisjointSets parts(region.nodeCount());
    joinParts(region, parts, carver);
}

} // namespace roulis
