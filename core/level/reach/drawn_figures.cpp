#include "core/level/reach/drawn_figures.h"

#include "core/level/model/sketched_level.h"
#include "core/level/reach/smooth_way.h"
#include "core/math/portable.h"
#include "core/maze/convex.h"
#include "core/maze/disjoint_sets.h"
#include "core/maze/routes.h"
#include <algorithm>
#include <cmath>
#include <numbers>

namespace roulis {

namespace {

using PieceAreas = IdVector<CellId, double>;

/// A branch with less floor than this is a corner, and no way to go.
constexpr double leastBranchArea = 0.9;

/// A straight corridor is one piece, so it may hold a dead end beyond its last door. Each is a run of wall
/// with a corner that is far from every door.
int countPockets(const Level& level, CellId cell) {
    constexpr double leastDepth = 1.3;
    const CellGraph& graph = level.graph();
    const std::span<const Border> borders = graph.borders(cell);
    const auto isDoor = [&](Border border) { return level.maze.isOpen(border.edge); };
    const auto first = static_cast<std::size_t>(std::ranges::find_if(borders, isDoor) - borders.begin());
    int pockets = 0;
    bool wasDeep = false;
    for (std::size_t at = 0; at < borders.size(); ++at) {
        const Border border = borders[(first + at) % borders.size()];
        const Vec2 corner = graph.vertex(graph.corner(cell, border));
        const bool deep = std::ranges::none_of(borders, [&](Border other) {
            return isDoor(other) && distanceBetween(graph.segment(other.edge), corner) < leastDepth;
        });
        pockets += deep && !wasDeep ? 1 : 0;
        wasDeep = deep;
    }
    return pockets;
}

/// Peels the corners off the pieces that the start leads to, and counts the ends and the forks that are left.
void countBranches(const Level& level, PieceAreas areas, Statistics& figures) {
    const CellGraph& graph = level.graph();
    const Distances distances = distancesFrom(level.maze, level.start);
    IdVector<CellId, int> doors(graph.cellCount(), 0);
    std::vector<CellId> ends;
    for (const CellId cell : graph.cells())
        if (distances[cell] != unreachable && (doors[cell] = level.maze.doorCount(cell)) == 1)
            ends.push_back(cell);
    for (std::size_t at = 0; at < ends.size(); ++at) {
        const CellId end = ends[at];
        if (doors[end] != 1 || areas[end] >= leastBranchArea)
            continue;
        doors[end] = 0;
        for (const Border border : graph.borders(end)) {
            if (!level.maze.isOpen(border.edge) || doors[border.across] == 0)
                continue;
            areas[border.across] += areas[end];
            if (--doors[border.across] == 1)
                ends.push_back(border.across);
        }
    }
    figures.deadEnds = figures.junctions = 0;
    for (const CellId cell : graph.cells()) {
        if (doors[cell] == 0)
            continue;
        const int pockets = std::max(countPockets(level, cell), doors[cell] == 1 ? 1 : 0);
        figures.deadEnds += pockets;
        figures.junctions += std::max(doors[cell] + pockets - 2, 0);
    }
}

/// As difficultyOf(), with a unit of length for a door and a unit of area for a cell.
double difficultyOfLine(const Level& level, const PieceAreas& areas, std::span<const Vec2> line) {
    const CellGraph& graph = level.graph();
    double score = 0.1 * lengthOnFloors(graph, line);
    for (const std::vector<Vec2>& run : splitAtFloors(graph, line)) {
        const std::vector<Vec2> strides = resampled(run, 1);
        for (std::size_t at = 2; at < strides.size(); ++at)
            score += 0.25 * (1 - dot(normalize(strides[at - 1] - strides[at - 2] + 1e-12),
                                     normalize(strides[at] - strides[at - 1] + 1e-12)));
    }

    CellSet onRoute(graph.cellCount());
    for (const CellId cell : doorRoute(level))
        onRoute.insert(cell);
    DisjointSets branches(graph.cellCount());
    for (const EdgeId door : level.maze.doors().members())
        if (const Edge& edge = graph.edge(door);
            !onRoute.contains(edge.left) && !onRoute.contains(edge.right))
            branches.join(index(edge.left), index(edge.right));
    std::vector<double> floor(graph.cellCount());
    std::vector<int> entrances(graph.cellCount());
    for (const CellId cell : graph.cells()) {
        if (onRoute.contains(cell))
            continue;
        floor[branches.find(index(cell))] += areas[cell];
        for (const Border border : graph.borders(cell))
            entrances[branches.find(index(cell))] +=
                level.maze.isOpen(border.edge) && onRoute.contains(border.across) ? 1 : 0;
    }
    for (std::size_t branch = 0; branch < floor.size(); ++branch)
        if (entrances[branch] > 0 && floor[branch] >= leastBranchArea)
            score += portable::log(1 + floor[branch]) / std::numbers::ln2 / entrances[branch];
    return std::round(score * 100) / 100;
}

} // namespace

Statistics measureDrawnLevel(const Level& level, const Way& way) {
    const std::optional<Level> lattice = level.sketch()->walls.empty() ? latticeLevel(level) : std::nullopt;
    const Level& counted = lattice ? *lattice : level;
    Statistics figures = measureMaze(counted.maze, counted.start, counted.goals);
    figures.routeLength = lengthOnFloors(level.graph(), way.line);
    if (!lattice || way.line.empty())
        figures.route = way.cells;
    if (lattice)
        return figures;
    PieceAreas areas;
    for (const CellId cell : level.graph().cells())
        areas.add(signedArea(std::span<const Vec2>(level.graph().polygon(cell))));
    countBranches(level, areas, figures);
    figures.difficulty = way.line.empty() ? 0 : difficultyOfLine(level, areas, way.line);
    return figures;
}

} // namespace roulis
