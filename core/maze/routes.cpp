#include "core/maze/routes.h"

#include "core/maze/sheets.h"

#include <algorithm>

namespace roulis {
namespace {

template <bool forwards>
Distances spreadDistances(const Maze& maze, std::span<const CellId> sources) {
    Distances distances(maze.graph().cellCount(), unreachable);
    std::vector<CellId> queue(sources.begin(), sources.end());
    queue.reserve(distances.size());
    for (const CellId source : sources)
        distances[source] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const CellId cell = queue[next];
        maze.forEachPassage(cell, [&](CellId beyond, bool leadsThere, bool leadsHere) {
            if ((forwards ? leadsThere : leadsHere) && distances[beyond] == unreachable) {
                distances[beyond] = distances[cell] + 1;
                queue.push_back(beyond);
            }
        });
    }
    return distances;
}

} // namespace

Distances distancesFrom(const Maze& maze, std::span<const CellId> sources) {
    return spreadDistances<true>(maze, sources);
}

Distances distancesTo(const Maze& maze, std::span<const CellId> targets) {
    return spreadDistances<false>(maze, targets);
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
    const Distances toGoal = distancesTo(maze, goals);
    if (toGoal[start] == unreachable)
        return {};
    std::vector<CellId> route{start};
    for (std::uint32_t left = toGoal[start]; left > 0; --left) {
        CellId closer = outside;
        maze.forEachPassage(route.back(), [&](CellId beyond, bool leadsThere, bool /*leadsHere*/) {
            if (closer == outside && leadsThere && toGoal[beyond] == left - 1)
                closer = beyond;
        });
        route.push_back(closer);
    }
    return route;
}

PlanMove carryBetween(const CellGraph& graph, CellId from, CellId to) {
    if (graph.form() == BoardForm::floors)
        return {0, sheetOrigin(graph, sheetOf(graph, to) - sheetOf(graph, from))};
    if (graph.hasSeams())
        for (const Border border : graph.borders(from))
            if (border.across == to)
                return graph.carry(from, border.edge);
    return {};
}

Vec2 strideBetween(const CellGraph& graph, CellId from, CellId to) {
    return (graph.isFlat() ? graph.anchor(to) : carryBetween(graph, to, from)(graph.anchor(to))) -
           graph.anchor(from);
}

double routeLength(const CellGraph& graph, std::span<const CellId> route) {
    double total = 0;
    for (std::size_t at = 1; at < route.size(); ++at)
        total += length(strideBetween(graph, route[at - 1], route[at]));
    return total;
}

const FloorLink* linkBetween(const Maze& maze, CellId from, CellId to) {
    if (maze.hasLink(from))
        for (const FloorLink& link : maze.links())
            if (link.leadsFrom(from) && link.beyond(from) == to)
                return &link;
    return nullptr;
}

EdgeId doorBetween(const Maze& maze, CellId from, CellId to) {
    const auto leadsThere = [&](Border border) { return border.across == to && maze.isOpen(border.edge); };
    return std::ranges::find_if(maze.graph().borders(from), leadsThere)->edge;
}

std::vector<EdgeId> doorsAlong(const Maze& maze, std::span<const CellId> route) {
    std::vector<EdgeId> doors;
    for (std::size_t at = 1; at < route.size(); ++at)
        if (linkBetween(maze, route[at - 1], route[at]) == nullptr)
            doors.push_back(doorBetween(maze, route[at - 1], route[at]));
    return doors;
}

Vec2 exitTowards(const Maze& maze, CellId from, CellId to) {
    const FloorLink* link = linkBetween(maze, from, to);
    return link != nullptr ? link->placeIn(from)
                           : maze.graph().segment(doorBetween(maze, from, to), from).middle();
}

std::vector<LineRun> routeRuns(const Maze& maze, std::span<const CellId> route) {
    const CellGraph& graph = maze.graph();
    if (graph.isFlat() && !route.empty())
        return {{route.front(), routeLine(maze, route)}};
    std::vector<LineRun> runs;
    for (std::size_t at = 0; at < route.size(); ++at) {
        std::vector<Vec2> points{graph.anchor(route[at])};
        if (at > 0)
            points.insert(points.begin(),
                          carryBetween(graph, route[at - 1], route[at])(runs.back().points.back()));
        if (at + 1 < route.size())
            points.push_back(exitTowards(maze, route[at], route[at + 1]));
        const auto repeats =
            std::ranges::unique(points, [](Vec2 a, Vec2 b) { return distance(a, b) < 1e-9; });
        points.erase(repeats.begin(), repeats.end());
        runs.push_back({route[at], std::move(points)});
    }
    return runs;
}

std::vector<Vec2> joinRuns(std::span<const LineRun> runs) {
    std::vector<Vec2> line;
    for (const LineRun& run : runs)
        for (const Vec2 point : run.points)
            if (line.empty() || line.back() != point)
                line.push_back(point);
    return line;
}

std::vector<Vec2> routeLine(const Maze& maze, std::span<const CellId> route) {
    if (!maze.graph().isFlat())
        return joinRuns(routeRuns(maze, route));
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
