#include "core/maze/ends.h"

#include "core/maze/cut.h"
#include "core/maze/disjoint_sets.h"
#include "core/maze/grid_tree.h"
#include "core/maze/routes.h"
#include "core/maze/sheets.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace roulis {
namespace {

/// In a maze with loops only a search from every start is sure to find the farthest pair. This caps its work.
constexpr std::size_t mostCellVisits = 1 << 20;

struct Reach {
    CellId cell;
    std::uint32_t doors;
};

Reach farthestAmong(const Maze& maze, CellId from, std::span<const CellId> cells) {
    const Distances distances = distancesFrom(maze, from);
    const CellId farthest = std::ranges::max(cells, {}, [&](CellId cell) { return distances[cell]; });
    return {farthest, distances[farthest]};
}

/// In a tree, the goal that is farthest from any cell is one of the two goals that are farthest apart.
Ends farthestPair(const Maze& maze, std::span<const CellId> starts, std::span<const CellId> goals) {
    const std::uint32_t cellCount = maze.graph().cellCount();
    std::vector<CellId> tried{farthestAmong(maze, goals.front(), goals).cell};
    if (maze.doors().count() >= cellCount && goals.size() * cellCount <= mostCellVisits)
        tried.assign(goals.begin(), goals.end());
    else if (!std::ranges::equal(starts, goals))
        tried.push_back(farthestAmong(maze, tried.front(), goals).cell);

    Ends best{starts.front(), goals.front()};
    std::uint32_t most = 0;
    for (const CellId goal : tried) {
        if (const Reach reach = farthestAmong(maze, goal, starts); reach.doors > most) {
            best = {reach.cell, goal};
            most = reach.doors;
        }
    }
    return best;
}

/// No end is on a link, on a bridge or under one. The start is on the top floor, and the goal on the lowest.
std::vector<CellId> fitFor(const Maze& maze, std::span<const CellId> cells, int floor) {
    const CellGraph& graph = maze.graph();
    for (const std::vector<CellId>& among :
         {std::vector(cells.begin(), cells.end()), allCells(graph).members()}) {
        std::vector<CellId> fit = among;
        std::erase_if(fit, [&](CellId cell) {
            return maze.hasLink(cell) || bridgeAt(graph, cell) != nullptr ||
                   floorAt(graph, graph.anchor(cell)) != floor;
        });
        if (!fit.empty())
            return fit;
    }
    return {cells.begin(), cells.end()};
}

Ends farthestOnSheets(const Maze& maze, std::span<const CellId> starts, std::span<const CellId> goals) {
    return farthestPair(maze, fitFor(maze, starts, maze.graph().sheets().floors - 1), fitFor(maze, goals, 0));
}

/// The cell's anchor on the flat board that it is made from.
Vec2 anchorOnBase(const CellGraph& graph, CellId cell) {
    return graph.anchor(cell) - sheetOrigin(graph, sheetOf(graph, cell));
}

const Box& boundsOfBase(const CellGraph& graph) {
    return graph.isFlat() ? graph.bounds() : graph.sheets().base->bounds();
}

Ends farthestWithin(const Maze& maze, std::span<const CellId> cells) {
    if (!maze.graph().isFlat())
        return farthestOnSheets(maze, cells, cells);
    const Ends ends = farthestPair(maze, cells, cells);
    return {std::min(ends.start, ends.goal), std::max(ends.start, ends.goal)};
}

/// The same pair as farthestWithin() finds among all the cells, if the maze is a tree on a whole grid.
std::optional<Ends> farthestOnGridTree(const Maze& maze) {
    const std::optional<WholeGrid> grid = wholeGrid(maze.graph().grid());
    if (!grid || maze.doors().count() + 1 != maze.graph().cellCount())
        return std::nullopt;
    const GridTree tree(*grid, maze.doors());
    const std::optional<CellId> one = tree.farthestFrom(CellId{0});
    const std::optional<CellId> other = one ? tree.farthestFrom(*one) : std::nullopt;
    if (!one || !other)
        return std::nullopt;
    return Ends{std::min(*one, *other), std::max(*one, *other)};
}

Ends placeFarthest(const Maze& maze) {
    const std::optional<Ends> quick = farthestOnGridTree(maze);
    return quick ? *quick : farthestWithin(maze, allCells(maze.graph()).members());
}

Ends placeOnBorder(const Maze& maze) {
    return farthestWithin(maze, borderCells(maze.graph()));
}

/// From west to east, or from south to north if the board is longer that way. On a cylinder it is from rim to
/// rim, and on a cube from the top to the bottom.
Ends placeOpposite(const Maze& maze) {
    const CellGraph& graph = maze.graph();
    const Vec2 size = boundsOfBase(graph).size();
    const int axis = size.y > size.x || graph.form() == BoardForm::cylinder ? 1 : 0;
    const auto along = [&](CellId cell) {
        return graph.form() == BoardForm::cube
                   ? -std::round(2 * inSpace(graph, cell, {graph.anchor(cell), 9}).z)
                   : anchorOnBase(graph, cell)[axis];
    };
    std::vector<CellId> starts = borderCells(graph);
    std::vector<CellId> goals = starts;
    const auto [first, last] = std::ranges::minmax(starts, {}, along);
    const double band = std::min(0.9, (along(last) - along(first)) / 8); // Less than one column of squares.
    std::erase_if(starts, [&, limit = along(first) + band](CellId cell) { return along(cell) > limit; });
    std::erase_if(goals, [&, limit = along(last) - band](CellId cell) { return along(cell) < limit; });
    return graph.isFlat() ? farthestPair(maze, starts, goals) : farthestOnSheets(maze, starts, goals);
}

Ends placeAtCentre(const Maze& maze) {
    const CellGraph& graph = maze.graph();
    if (!graph.isFlat()) {
        const std::array goal{
            std::ranges::min(fitFor(maze, allCells(graph).members(), 0), {}, [&](CellId cell) {
                return lengthSquared(anchorOnBase(graph, cell) - boundsOfBase(graph).centre());
            })};
        return farthestOnSheets(maze, borderCells(graph), goal);
    }
    const CellId goal = nearestCell(graph, graph.bounds().centre());
    return {farthestAmong(maze, goal, borderCells(graph)).cell, goal};
}

/// A cube has no border, so any cell will do.
std::vector<CellId> borderCellsOfSheets(const CellGraph& graph) {
    std::vector<CellId> cells = allCells(graph).members();
    if (graph.form() == BoardForm::cylinder)
        std::erase_if(cells, [&](CellId cell) {
            return std::ranges::count(graph.borders(cell), outside, &Border::across) == 0;
        });
    if (graph.hasSeams())
        return cells;
    const CellGraph& base = *graph.sheets().base;
    const std::vector<CellId> border = borderCells(base);
    std::erase_if(cells, [&](CellId cell) {
        return isDeck(graph, cell) ||
               !std::ranges::binary_search(border, CellId{index(cell) % base.cellCount()});
    });
    return cells;
}

constexpr std::array endRuleTable{
    EndRule{"farthest", "Farthest apart", placeFarthest},
    EndRule{"border", "Farthest on the border", placeOnBorder},
    EndRule{"opposite", "On opposite sides", placeOpposite},
    EndRule{"centre", "From border to centre", placeAtCentre},
};

} // namespace

std::span<const EndRule> endRules() {
    return endRuleTable;
}

std::vector<CellId> borderCells(const CellGraph& graph) {
    if (!graph.isFlat())
        return borderCellsOfSheets(graph);
    std::vector<Edge> outline;
    DisjointSets rims(graph.vertexCount());
    for (const EdgeId id : graph.edges()) {
        if (const Edge& edge = graph.edge(id); edge.onOutline()) {
            outline.push_back(edge);
            rims.join(index(edge.from), index(edge.to));
        }
    }
    const Edge westmost =
        std::ranges::min(outline, {}, [&](const Edge& edge) { return graph.vertex(edge.from).x; });
    CellSet cells(graph.cellCount());
    for (const Edge& edge : outline)
        if (rims.together(index(edge.from), index(westmost.from)))
            cells.insert(edge.left);
    return cells.members();
}

CellId nearestCell(const CellGraph& graph, Vec2 point, CellId except) {
    CellId nearest{};
    double least = infinity;
    for (const CellId cell : graph.cells()) {
        if (const double away = lengthSquared(graph.anchor(cell) - point); away < least && cell != except) {
            nearest = cell;
            least = away;
        }
    }
    return nearest;
}

} // namespace roulis
