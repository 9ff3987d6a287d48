#include "core/formats/grid/wall_grid.h"

#include "core/formats/reading/found_ends.h"
#include "core/level/reach/way.h"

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

bool isUnitSquare(const CellGraph& graph, CellId cell) {
    return graph.borders(cell).size() == 4 && std::ranges::all_of(graph.borders(cell), [&](Border border) {
               const Segment side = graph.segment(border.edge);
               const Vec2 from = side.from - graph.bounds().min;
               return distance(from, glm::round(from)) < 1e-9 && std::abs(side.length() - 1) < 1e-9;
           });
}

tl::unexpected<Error> notSquare(CellId cell) {
    return fail("grid.not-square"_id,
                "this format holds only mazes on a square grid, and cell {} is not a unit square "
                "of one; the graph format holds any maze",
                index(cell));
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

std::size_t countBorderGaps(const WallGrid& grid) {
    std::size_t open = 0;
    for (std::size_t slot = 0; slot < grid.walls.size(); ++slot)
        if (const Square at = grid.squareAt(slot); grid.has(at))
            for (const int side : {north, east, south, west})
                open += !grid.hasWall(at, side) && !grid.has(at + compass[side]) ? 1 : 0;
    return open;
}

Imported importGrid(const WallGrid& grid) {
    Maze maze(std::make_shared<CellGraph>(grid.squares));
    const CellGraph& graph = maze.graph();
    std::vector<CellId> cellAt(grid.walls.size(), outside);
    FoundEnds found;
    for (const CellId cell : graph.cells()) {
        const Square at = graph.anchor(cell);
        cellAt[grid.slot(at)] = cell;
        for (const Border border : graph.borders(cell)) {
            const bool open = !grid.hasWall(at, sideOf(graph, cell, border));
            maze.setOpen(border.edge, open);
            if (open && border.across == outside)
                found.gaps.push_back(border.edge);
        }
    }
    for (const Square goal : grid.goals)
        found.goals.push_back(cellAt[grid.slot(goal)]);
    for (const Square mark : grid.unnamed)
        found.unnamed.push_back(cellAt[grid.slot(mark)]);
    if (grid.start)
        found.start = cellAt[grid.slot(*grid.start)];
    Imported imported = importMaze(std::move(maze), found);
    imported.reading.columns = grid.squares.width;
    imported.reading.rows = grid.squares.height;
    return imported;
}

Result<void> admitsSquares(const MazeExtent& extent, const ExportOptions& /*options*/) {
    return extent.grid ? Result<void>() : notSquare(CellId{0});
}

Result<WallGrid> gridOf(const Level& level) {
    if (level.drawn)
        return fail("grid.drawn"_id, "this format holds only mazes on a square grid, and this board has free "
                                     "walls or curves; the walls format holds any board");
    const CellGraph& graph = level.graph();
    if (!graph.grid())
        for (const CellId cell : graph.cells())
            if (!isUnitSquare(graph, cell))
                return notSquare(cell);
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

std::vector<Square> routeSquares(const Level& level) {
    const CellGraph& graph = level.graph();
    std::vector<Square> squares;
    for (const CellId cell : findBareWay(level).cells)
        squares.emplace_back(graph.anchor(cell) - (graph.grid() ? Vec2(0) : graph.bounds().min));
    return squares;
}

Exported gridExport(const Level& level, std::string bytes) {
    Exported exported{std::move(bytes)};
    if (!level.items.empty())
        exported.warnings.push_back(say(
            "grid.no-items"_id, "this format has no items, so they are left out: {}", level.items.size()));
    return exported;
}

} // namespace roulis
