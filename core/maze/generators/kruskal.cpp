// Doors in random order, each opened unless it would make a loop.
#include "core/math/portable.h"
#include "core/maze/generators/algorithms.h"

#include <algorithm>

namespace roulis {
namespace {

/// Each wall waits for a random time, which is shorter the more the bias favours its door.
void shuffleByBias(std::vector<std::pair<Node, Link>>& walls, Carver& carver) {
    std::vector<std::pair<double, std::size_t>> waits;
    for (std::size_t at = 0; at < walls.size(); ++at)
        waits.emplace_back(
            -portable::log(1 - carver.random.unit()) / carver.bias.weights[walls[at].second.edge], at);
    std::ranges::sort(waits);
    const std::vector<std::pair<Node, Link>> before = walls;
    std::ranges::transform(waits, walls.begin(), [&](const auto& wait) { return before[wait.second]; });
}

} // namespace

void joinParts(const Region& region, DisjointSets& parts, Carver& carver) {
    std::vector<std::pair<Node, Link>> walls;
    for (Node node = 0; node < region.nodeCount(); ++node)
        for (const Link link : region.linksOf(node))
            if (node < link.node && !parts.together(node, link.node))
                walls.emplace_back(node, link);
    carver.bias ? shuffleByBias(walls, carver) : carver.random.shuffle(walls);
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
