#include "core/maze/difficulty.h"

#include "core/math/portable.h"
#include "core/maze/disjoint_sets.h"

#include <cmath>

namespace roulis {
namespace {

constexpr double perDoor = 0.1;
constexpr double perRightAngle = 0.25;

/// A right angle counts 1, and a gentler bend less.
double countBends(const CellGraph& graph, std::span<const CellId> route) {
    const auto heading = [&](std::size_t at) {
        return normalize(graph.anchor(route[at]) - graph.anchor(route[at - 1]));
    };
    double bends = 0;
    for (std::size_t at = 2; at < route.size(); ++at)
        bends += 1 - dot(heading(at - 1), heading(at));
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

    std::vector<std::uint32_t> entrances(graph.cellCount());
    for (const CellId cell : route.first(route.size() - 1)) // What lies beyond the goal misleads nobody.
        for (const Border border : graph.borders(cell))
            if (maze.isOpen(border.edge) && !onRoute.contains(border.across))
                ++entrances[branches.find(index(border.across))];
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
