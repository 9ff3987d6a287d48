#include "core/maze/statistics.h"

#include "core/maze/difficulty.h"
#include "core/maze/routes.h"
#include <algorithm>

namespace roulis {
namespace {

/// Marks the connected part that holds the cell, and returns how many cells that added.
std::uint32_t flood(const Maze& maze, CellId from, CellSet& marked) {
    std::uint32_t count = 0;
    marked.insert(from);
    for (std::vector<CellId> open{from}; !open.empty(); ++count) {
        const CellId cell = open.back();
        open.pop_back();
        maze.forEachPassage(cell, [&](CellId beyond, bool /*leadsThere*/, bool /*leadsHere*/) {
            if (!marked.contains(beyond)) {
                marked.insert(beyond);
                open.push_back(beyond);
            }
        });
    }
    return count;
}

} // namespace

Statistics measureMaze(const Maze& maze, CellId start, std::span<const CellId> goals) {
    Statistics figures{.cells = maze.graph().cellCount(),
                       .passages = static_cast<std::uint32_t>(maze.doors().count() + maze.links().size())};
    CellSet marked(figures.cells);
    figures.reachable = flood(maze, start, marked);
    if (!maze.links().empty()) // A drop cannot be climbed.
        figures.reachable = figures.cells - static_cast<std::uint32_t>(
                                                std::ranges::count(distancesFrom(maze, start), unreachable));
    std::uint32_t parts = 1;
    for (const CellId cell : maze.graph().cells()) {
        figures.deadEnds += maze.doorCount(cell) == 1 ? 1 : 0;
        figures.junctions += maze.doorCount(cell) >= 3 ? 1 : 0;
        if (!marked.contains(cell)) {
            flood(maze, cell, marked);
            ++parts;
        }
    }
    figures.loops = figures.passages + parts - figures.cells;
    figures.route = shortestRoute(maze, start, goals);
    figures.routeLength = routeLength(maze.graph(), figures.route);
    figures.difficulty = difficultyOf(maze, figures.route);
    return figures;
}

} // namespace roulis
