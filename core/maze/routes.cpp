#include "core/maze/routes.h"

#include <algorithm>

namespace roulis {

Distances distancesFrom(const Maze& maze, std::span<const CellId> sources) {
    Distances distances(maze.graph().cellCount(), unreachable);
    std::vector<CellId> queue(sources.begin(), sources.end());
    queue.reserve(distances.size());
    for (const CellId source : sources)
        distances[source] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const CellId cell = queue[next];
        for (const Border border : maze.graph().borders(cell)) {
            if (maze.isOpen(border.edge) && distances[border.across] == unreachable) {
                distances[border.across] = distances[cell] + 1;
                queue.push_back(border.across);
            }
        }
    }
    return distances;
}

Distances distancesFrom(const Maze& maze, CellId source) {
    return distancesFrom(maze, std::span(&source, 1));
}

CellId farthestCell(const Distances& distances) {
    // Adding one wraps `unreachable` round to zero, below every real distance.
    const auto farthest =
        std::ranges::max_element(distances, {}, [](std::uint32_t doors) { return doors + 1; });
    return static_cast<CellId>(farthest - distances.begin());
}

std::vector<CellId> shortestRoute(const Maze& maze, CellId start, std::span<const CellId> goals) {
    const Distances toGoal = distancesFrom(maze, goals);
    if (toGoal[start] == unreachable)
        return {};
    std::vector<CellId> route{start};
    for (std::uint32_t left = toGoal[start]; left > 0; --left) {
        const auto leadsCloser = [&](Border border) {
            return maze.isOpen(border.edge) && toGoal[border.across] == left - 1;
        };
        route.push_back(std::ranges::find_if(maze.graph().borders(route.back()), leadsCloser)->across);
    }
    return route;
}

double routeLength(const CellGraph& graph, std::span<const CellId> route) {
    double total = 0;
    for (std::size_t at = 1; at < route.size(); ++at)
        total += distance(graph.anchor(route[at - 1]), graph.anchor(route[at]));
    return total;
}

EdgeId doorBetween(const Maze& maze, CellId from, CellId to) {
    const auto leadsThere = [&](Border border) { return border.across == to && maze.isOpen(border.edge); };
    return std::ranges::find_if(maze.graph().borders(from), leadsThere)->edge;
}

std::vector<Vec2> routeLine(const Maze& maze, std::span<const CellId> route) {
    std::vector<Vec2> line;
    for (std::size_t at = 0; at < route.size(); ++at) {
        const Vec2 anchor = maze.graph().anchor(route[at]);
        if (at > 0) {
            const Vec2 door = maze.graph().segment(doorBetween(maze, route[at - 1], route[at])).middle();
            if (distanceBetween({line.back(), anchor}, door) > 1e-6)
                line.push_back(door);
        }
        line.push_back(anchor);
    }
    return line;
}

} // namespace roulis
