#include "core/formats/grid/wall_grid.h"

#include "core/maze/routes.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

int sideOf(const CellGraph& graph, CellId cell, Border border) {
    const Vec2 outwards = graph.segment(border.edge).middle() - graph.anchor(cell);
    if (std::abs(outwards.x) > std::abs(outwards.y))
        return outwards.x > 0 ? east : west;
    return outwards.y > 0 ? north : south;
}

CellId cellInLargestPart(const Maze& maze) {
    CellSet seen(maze.graph().cellCount());
    std::vector<CellId> part;
    std::size_t largestSize = 0;
    CellId largest{};
    for (const CellId first : maze.graph().cells()) {
        if (seen.contains(first))
            continue;
        seen.insert(first);
        part = {first};
        for (std::size_t next = 0; next < part.size(); ++next) {
            for (const Border border : maze.graph().borders(part[next])) {
                if (maze.isOpen(border.edge) && !seen.contains(border.across)) {
                    seen.insert(border.across);
                    part.push_back(border.across);
                }
            }
        }
        if (part.size() > largestSize) {
            largestSize = part.size();
            largest = first;
        }
    }
    return largest;
}

/// Two sweeps find the answer in a tree, but not always among loops. So the search goes on from every cell
/// that could still be an end of a longer route (the bounds are Takes and Kosters'), within a budget.
std::pair<CellId, CellId> farthestApart(const Maze& maze) {
    const std::uint32_t cells = maze.graph().cellCount();
    Distances atMost(cells, unreachable);
    std::pair<CellId, CellId> best;
    std::int64_t longest = -1;
    CellId from = cellInLargestPart(maze);
    for (std::uint32_t sweep = 0; sweep < std::max(4U, 30'000'000 / cells); ++sweep) {
        const Distances distances = distancesFrom(maze, from);
        const CellId far = farthestCell(distances);
        if (distances[far] > longest) {
            longest = distances[far];
            best = std::minmax(from, far);
        }
        for (const CellId cell : maze.graph().cells())
            atMost[cell] =
                distances[cell] == unreachable ? 0 : std::min(atMost[cell], distances[far] + distances[cell]);
        from = static_cast<CellId>(std::ranges::max_element(atMost) - atMost.begin());
        if (atMost[from] <= longest)
            break;
    }
    return best;
}

void placeMissingMarks(Level& level, bool hasStart) {
    if (!hasStart && level.goals.empty()) {
        const auto [one, other] = farthestApart(level.maze);
        level.start = one;
        level.goals = {other};
    } else if (!hasStart) {
        level.start = farthestCell(distancesFrom(level.maze, level.goals));
    } else if (level.goals.empty()) {
        level.goals = {farthestCell(distancesFrom(level.maze, level.start))};
    }
}

bool isUnitSquare(const CellGraph& graph, CellId cell) {
    return graph.borders(cell).size() == 4 && std::ranges::all_of(graph.borders(cell), [&](Border border) {
               const Segment side = graph.segment(border.edge);
               const Vec2 from = side.from - graph.bounds().min;
               return distance(from, glm::round(from)) < 1e-9 && std::abs(side.length() - 1) < 1e-9;
           });
}

} // namespace

Result<void> checkGridSize(std::uint64_t width, std::uint64_t height) {
    if (width == 0 || height == 0)
        return fail("grid.no-cells"_id, "the maze has no cells");
    if (width > mostSquares || height > mostSquares || width * height > mostSquares)
        return fail("contest.too-large"_id, "{}x{} is too large: a level has at most {} cells", width, height,
                    maxCells);
    return {};
}

Imported importGrid(const WallGrid& grid) {
    Imported imported{Level{Maze(std::make_shared<CellGraph>(grid.squares))}};
    Level& level = imported.level;
    const CellGraph& graph = level.graph();
    std::vector<CellId> cellAt(grid.walls.size(), outside);
    std::size_t gaps = 0;
    for (const CellId cell : graph.cells()) {
        const Square at = graph.anchor(cell);
        cellAt[grid.slot(at)] = cell;
        for (const Border border : graph.borders(cell)) {
            const bool open = !grid.hasWall(at, sideOf(graph, cell, border));
            level.maze.setOpen(border.edge, open);
            gaps += open && border.across == outside ? 1 : 0;
        }
    }
    if (gaps > 0)
        imported.warnings.push_back(say("import.gaps-closed"_id, "gaps in the border were closed: {}", gaps));

    CellSet goals(graph.cellCount());
    for (const Square goal : grid.goals)
        goals.insert(cellAt[grid.slot(goal)]);
    level.goals = goals.members();
    if (grid.start)
        level.start = cellAt[grid.slot(*grid.start)];
    placeMissingMarks(level, grid.start.has_value());
    return imported;
}

Result<WallGrid> gridOf(const Level& level) {
    if (level.drawn)
        return fail("grid.drawn"_id, "this format holds only mazes on a square grid, and this board has free "
                                     "walls or curves; the walls format holds any board");
    const CellGraph& graph = level.graph();
    if (!graph.grid())
        for (const CellId cell : graph.cells())
            if (!isUnitSquare(graph, cell))
                return fail("grid.not-square"_id,
                            "this format holds only mazes on a square grid, and cell {} is not a unit square "
                            "of one; the graph format holds any maze",
                            index(cell));
    const Vec2 origin = graph.grid() ? Vec2(0) : graph.bounds().min;
    const Square size = graph.grid() ? Square(graph.grid()->width, graph.grid()->height)
                                     : Square(glm::round(graph.bounds().size()));
    if (const Result<void> checked = checkGridSize(size.x, size.y); !checked)
        return checked.failure();

    WallGrid grid(size.x, size.y);
    std::ranges::fill(grid.walls, 0b1111);
    if (grid.walls.size() != graph.cellCount())
        grid.squares.present.resize(grid.walls.size());
    const auto squareOf = [&](CellId cell) { return Square(graph.anchor(cell) - origin); };
    for (const CellId cell : graph.cells()) {
        const std::size_t slot = grid.slot(squareOf(cell));
        if (!grid.squares.present.empty())
            grid.squares.present[slot] = true;
        for (const Border border : graph.borders(cell))
            if (level.maze.isOpen(border.edge))
                grid.walls[slot] ^= 1 << sideOf(graph, cell, border);
    }
    grid.start = squareOf(level.start);
    for (const CellId goal : level.goals)
        grid.goals.push_back(squareOf(goal));
    return grid;
}

Exported gridExport(const Level& level, std::string bytes) {
    Exported exported{std::move(bytes)};
    if (!level.items.empty())
        exported.warnings.push_back(say(
            "grid.no-items"_id, "this format has no items, so they are left out: {}", level.items.size()));
    return exported;
}

} // namespace roulis
