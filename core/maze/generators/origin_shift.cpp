// Every cell of a finished maze points towards an origin. The origin wanders, and each of its steps moves one
// wall, so the maze is perfect after every step.
#include "core/maze/generators/algorithms.h"

namespace roulis {
namespace {

/// The origin would take far longer than this to visit every cell of a large board.
constexpr std::size_t mostStepsPerCell = 30;

/// For each node, the door on its way to the origin.
std::vector<EdgeId> pointTowards(Node origin, const Region& region, const EdgeSet& doors) {
    constexpr EdgeId none{UINT32_MAX};
    std::vector<EdgeId> exits(region.nodeCount(), none);
    for (std::vector<Node> open{origin}; !open.empty();) {
        const Node node = open.back();
        open.pop_back();
        for (const Link link : region.linksOf(node)) {
            if (doors.contains(link.edge) && link.edge != exits[node]) {
                exits[link.node] = link.edge;
                open.push_back(link.node);
            }
        }
    }
    return exits;
}

} // namespace

void carveOriginShift(const Region& region, Carver& carver) {
    carveKruskal(region, carver); // So that any corner that the origin misses is a maze all the same.
    Node origin = carver.random.below(region.nodeCount());
    std::vector<EdgeId> exits = pointTowards(origin, region, carver.doors);
    std::vector<bool> visited(region.nodeCount());
    visited[origin] = true;
    const std::size_t mostSteps = mostStepsPerCell * region.nodeCount();
    for (std::size_t step = 0, unvisited = region.nodeCount() - 1; step < mostSteps && unvisited > 0;
         ++step) {
        carver.pace(step, mostSteps);
        const Link link = stepFrom(origin, region, Track::cells, carver);
        exits[origin] = link.edge;
        origin = link.node;
        carver.report({GeneratorStep::Kind::moved, link.edge, origin});
        if (exits[origin] != link.edge) {
            carver.open(link.edge);
            carver.close(exits[origin]);
        }
        unvisited -= visited[origin] ? 0 : 1;
        visited[origin] = true;
    }
}

} // namespace roulis
