#include "core/maze/difficulty.h"

#include "core/math/portable.h"
#include "core/maze/disjoint_sets.h"
#include "core/maze/routes.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

constexpr double perDoor = 0.1;
constexpr double perRightAngle = 0.25;

/// A right angle counts 1, and a gentler bend less.
double countBends(const CellGraph& graph, std::span<const CellId> route) {
    double bends = 0;
    for (std::size_t at = 2; at < route.size(); ++at) {
        const Vec2 back = strideBetween(graph, route[at - 1], route[at - 2]);
        const Vec2 ahead = strideBetween(graph, route[at - 1], route[at]);
        const bool changesFloor = std::min(lengthSquared(back), lengthSquared(ahead)) < 1e-18;
        bends += changesFloor ? 1 : 1 - dot(normalize(-back), normalize(ahead));
    }
    return bends;
}

/// A branch is a connected group of cells off the route. One that has several doors to the route leads back
/// to it, and so is less of a trap.
double weighBranches(const Maze& maze, std::span<const CellId> route) {
    const CellGraph& graph = maze.graph();
    CellSet onRoute(graph.cellCount());
    for (const CellId cell : route)
        onRoute.insert(cell);
    DisjointSets branches(graph.cellCount());
    for (const EdgeId door : maze.doors().members())
        if (const Edge& edge = graph.edge(door);
            !onRoute.contains(edge.left) && !onRoute.contains(edge.right))
            branches.join(index(edge.left), index(edge.right));
    for (const FloorLink& link : maze.links())
        if (!onRoute.contains(link.upper) && !onRoute.contains(link.lower))
            branches.join(index(link.upper), index(link.lower));

    std::vector<std::uint32_t> entrances(graph.cellCount());
    for (const CellId cell : route.first(route.size() - 1)) // What lies beyond the goal misleads nobody.
        maze.forEachPassage(cell, [&](CellId beyond, bool leadsThere, bool /*leadsHere*/) {
            if (leadsThere && !onRoute.contains(beyond))
                ++entrances[branches.find(index(beyond))];
        });
    double weight = 0;
    for (std::uint32_t branch = 0; branch < entrances.size(); ++branch)
        if (entrances[branch] > 0)
            weight += portable::log(1.0 + branches.sizeOf(branch)) / std::numbers::ln2 / entrances[branch];
    return weight;
}

} // namespace

double difficultyOf(const Maze& maze, std::span<const CellId> route) {
    if (route.empty())
        return 0;
    const double score = perDoor * static_cast<double>(route.size() - 1) +
                         perRightAngle * countBends(maze.graph(), route) + weighBranches(maze, route);
    return std::round(score * 100) / 100;
}

} // namespace roulis
