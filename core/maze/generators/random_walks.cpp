// The two algorithms that draw every spanning tree with equal probability.
#include "core/maze/generators/algorithms.h"

namespace roulis {
namespace {

using Kind = GeneratorStep::Kind;

/// Any root gives the same distribution. The outer wall is the one that walks find soonest.
Node chooseRoot(const Network& network, Track track, Carver& carver) {
    if (track == Track::walls)
        return 0;
    const Node root = carver.random.below(network.nodeCount());
    carver.report({.kind = Kind::joined, .node = root});
    return root;
}

/// The number of the link that a random step takes.
std::uint32_t exitFrom(Node node, const Network& network, Track track, Carver& carver) {
    std::uint32_t exit = network.firstLink[node];
    if (!carver.bias) [[likely]]
        return exit + carver.random.below(network.firstLink[node + 1] - exit);
    for (const EdgeId edge = stepFrom(node, network, track, carver).edge; network.links[exit].edge != edge;)
        ++exit;
    return exit;
}

void addToTree(EdgeId edge, Track track, Carver& carver) {
    track == Track::cells ? carver.open(edge) : carver.close(edge);
}

} // namespace

// Only the last exit from each node is kept, which erases the loops without ever looking for them.
void walkWilson(const Network& network, Track track, Carver& carver) {
    constexpr std::uint32_t inTree = UINT32_MAX;
    std::vector<std::uint32_t> lastExit(network.nodeCount());
    lastExit[chooseRoot(network, track, carver)] = inTree;
    for (Node first = 0; first < network.nodeCount(); ++first) {
        if (lastExit[first] == inTree)
            continue;
        carver.pace(first, network.nodeCount());
        carver.report({.kind = Kind::began, .node = first});
        for (Node node = first; lastExit[node] != inTree;) {
            const std::uint32_t exit = exitFrom(node, network, track, carver);
            lastExit[node] = exit;
            node = network.links[exit].node;
            carver.report({Kind::walked, network.links[exit].edge, node});
        }
        for (Node node = first; lastExit[node] != inTree;) {
            const Link exit = network.links[std::exchange(lastExit[node], inTree)];
            addToTree(exit.edge, track, carver);
            node = exit.node;
        }
    }
}

void walkAldousBroder(const Network& network, Track track, Carver& carver) {
    std::vector<bool> visited(network.nodeCount());
    Node node = chooseRoot(network, track, carver);
    visited[node] = true;
    for (std::uint32_t count = 1; count < network.nodeCount();) {
        carver.pace(count, network.nodeCount());
        const Link link = stepFrom(node, network, track, carver);
        node = link.node;
        carver.report({Kind::moved, link.edge, node});
        if (!visited[node]) {
            visited[node] = true;
            ++count;
            addToTree(link.edge, track, carver);
        }
    }
}

} // namespace roulis
