#include "core/level/making/reshape.h"

#include "core/level/items/item_table.h"
#include "core/level/making/edits.h"
#include "core/level/model/sketched_level.h"
#include "core/level/model/walls.h"
#include "core/level/reach/item_map.h"
#include "core/math/random.h"
#include "core/maze/cell_locator.h"
#include "core/maze/cut.h"
#include "core/maze/ends.h"
#include "core/maze/stencil.h"
#include "core/maze/usable_doors.h"

#include <algorithm>
#include <array>
#include <map>

namespace roulis {
namespace {

/// For each cell of a new board, the old cell that it carries on, or `outside`.
using Sources = IdVector<CellId, CellId>;

/// Cells are the same if each holds the other's anchor, which allows for those that a new outline clips.
Sources matchCells(const std::shared_ptr<const CellGraph>& old, const CellGraph& fresh) {
    const CellLocator locator(old);
    Sources sources;
    for (const CellId cell : fresh.cells()) {
        // Neighbours in one order mostly are in the other, which saves a search.
        const CellId guess{sources.empty() ? 0 : index(sources.back()) + 1};
        const bool guessed = index(guess) < old->cellCount() && old->anchor(guess) == fresh.anchor(cell);
        const CellId found = guessed ? guess : locator.cellAt(fresh.anchor(cell));
        sources.add(found != outside && fresh.contains(cell, old->anchor(found)) ? found : outside);
    }
    return sources;
}

/// The old edge that a new one carries on.
std::optional<EdgeId> sourceEdge(const CellGraph& old, const CellGraph& fresh, const Sources& sources,
                                 EdgeId id) {
    const Edge& edge = fresh.edge(id);
    if (edge.onOutline() || sources[edge.left] == outside || sources[edge.right] == outside)
        return std::nullopt;
    const auto away = [&](EdgeId other) {
        return lengthSquared(old.segment(other).middle() - fresh.segment(id).middle());
    };
    std::optional<EdgeId> source;
    for (const Border border : old.borders(sources[edge.left]))
        if (border.across == sources[edge.right] && (!source || away(border.edge) < away(*source)))
            source = border.edge;
    // Rooms may share several edges, and a door must not open more than one.
    return source && fresh.hasRooms() && away(*source) > 1e-6 ? std::nullopt : source;
}

/// The vertices of the outline beside the cells that have lost a neighbour.
IdSet<VertexId> freshRim(const CellGraph& graph, const CellGraph& old, const Sources& sources) {
    const auto outerSides = [](const CellGraph& board, CellId cell) {
        return std::ranges::count(board.borders(cell), outside, &Border::across);
    };
    IdSet<VertexId> rim(graph.vertexCount());
    for (const EdgeId id : graph.edges()) {
        const Edge& edge = graph.edge(id);
        if (edge.onOutline() && sources[edge.left] != outside &&
            outerSides(graph, edge.left) > outerSides(old, sources[edge.left])) {
            rim.insert(edge.from);
            rim.insert(edge.to);
        }
    }
    return rim;
}

/// Opens the fewest walls that join again what the old maze joined, as near to the lost cells as it can.
std::size_t rejoin(Maze& maze, const EdgeSet& usable, const Maze& old, const Sources& sources,
                   std::uint64_t seed) {
    const CellGraph& graph = maze.graph();
    DisjointSets parts = connectedParts(graph, maze.doors());
    DisjointSets oldParts = connectedParts(old.graph(), old.doors());

    std::vector<EdgeId> walls = usable.members();
    std::erase_if(walls, [&](EdgeId id) {
        const Edge& edge = graph.edge(id);
        return parts.together(index(edge.left), index(edge.right)) ||
               !oldParts.together(index(sources[edge.left]), index(sources[edge.right]));
    });
    Random(seed).shuffle(walls);
    const IdSet<VertexId> rim = freshRim(graph, old.graph(), sources);
    std::ranges::stable_partition(walls, [&](EdgeId id) {
        return rim.contains(graph.edge(id).from) || rim.contains(graph.edge(id).to);
    });
    std::size_t opened = 0;
    for (const EdgeId wall : walls) {
        if (parts.join(index(graph.edge(wall).left), index(graph.edge(wall).right))) {
            maze.setOpen(wall, true);
            ++opened;
        }
    }
    return opened;
}

void carryEnds(Level& level, const Level& old, const Sources& sources, NoticeSink notices) {
    const CellGraph& graph = level.graph();
    level.start = outside;
    level.goals.clear();
    for (const CellId cell : graph.cells()) {
        if (sources[cell] == old.start)
            level.start = cell;
        if (old.isGoal(sources[cell]))
            level.goals.push_back(cell);
    }
    if (level.start == outside) {
        level.start = nearestCell(graph, old.graph().anchor(old.start),
                                  level.goals.empty() ? outside : level.goals.front());
        notices.add(
            say("reshape.start-moved"_id, "the start's cell is gone, so it moved to the nearest one"));
    }
    if (level.goals.empty() && !old.goals.empty()) {
        level.goals = {nearestCell(graph, old.graph().anchor(old.goals.front()), level.start)};
        notices.add(say("reshape.goal-moved"_id, "the goal's cell is gone, so it moved to the nearest one"));
    }
}

Result<Level> moveLattice(const Level& old, const Board& board, const Recipe& recipe, Progress* progress,
                          NoticeSink notices) {
    const CellGraph& graph = *board.graph;
    const Sources sources = matchCells(old.maze.sharedGraph(), graph);
    Level level = old;
    level.maze = Maze(board.graph);
    level.recipe = recipe;
    level.edited = true;

    EdgeSet free = board.usableDoors;
    for (const EdgeId edge : graph.edges()) {
        if (const std::optional<EdgeId> source = sourceEdge(old.graph(), graph, sources, edge)) {
            // A door that a clipped cell has made too narrow closes.
            const bool narrowed = !free.contains(edge) &&
                                  (isClipped(recipe) || graph.segment(edge).length() <
                                                            old.graph().segment(*source).length() - 1e-6);
            level.maze.setOpen(edge, old.maze.isOpen(*source) && !narrowed);
            free.erase(edge);
        }
    }
    if (const auto grown = regrow(level.maze, free, growthOf(level, recipe.seed), progress); !grown)
        return grown.failure();
    if (const std::size_t opened = rejoin(level.maze, board.usableDoors, old.maze, sources, recipe.seed);
        opened > 0)
        notices.add(
            opened == 1
                ? say("reshape.wall-opened"_id, "a wall was opened to keep the maze connected")
                : say("reshape.walls-opened"_id, "{} walls were opened to keep the maze connected", opened));
    carryEnds(level, old, sources, notices);
    return level;
}

/// For each edge of a new lattice, the sketch's number for the edge that lay in the same place, or else 0.
std::vector<double> carryEdgeNumbers(const Sketch& old, std::span<const double> numbers,
                                     const CellGraph& fresh, double signIfReversed) {
    const auto key = [](Vec2 from, Vec2 to) { return std::array{from.x, from.y, to.x, to.y}; };
    std::map<std::array<double, 4>, double> known;
    for (std::uint32_t edge = 0; edge < numbers.size(); ++edge) {
        const Curve wall = old.curveOf(EdgeId{edge});
        known[key(wall.from, wall.to)] = numbers[edge];
        known[key(wall.to, wall.from)] = numbers[edge] == 0 ? 0 : numbers[edge] * signIfReversed;
    }
    std::vector<double> carried;
    if (!numbers.empty())
        for (const EdgeId edge : fresh.edges())
            carried.push_back(known[key(fresh.segment(edge).from, fresh.segment(edge).to)]);
    return carried;
}

/// Gives a moved lattice the board's arcs, and what was drawn on the old level.
Result<Level> redrawn(Level moved, const Level& old, const Board& board) {
    if (!old.drawn)
        return drawnOnBoard(board, std::move(moved));
    const Sketch& before = *old.sketch();
    Sketch sketch = sketchOf(moved);
    sketch.bulges =
        board.bulges.empty() ? carryEdgeNumbers(before, before.bulges, *board.graph, -1) : board.bulges;
    sketch.extras = carryEdgeNumbers(before, before.extras, *board.graph, 1);
    sketch.outlines = before.outlines;
    sketch.walls = before.walls;
    const CellLocator locator(board.graph);
    const auto isOnBoard = [&](Vec2 point) { return locator.cellAt(point) != outside; };
    if (!isClipped(*moved.recipe) && isOnBoard(before.start) &&
        std::ranges::all_of(before.goals, isOnBoard)) {
        sketch.start = before.start;
        sketch.goals = before.goals;
    }
    return withSketch(std::move(moved), std::move(sketch));
}

/// The level must have a lattice.
Result<Level> moveToBoard(const Level& old, const Board& board, const Recipe& recipe, Progress* progress,
                          NoticeSink notices) {
    Result<Level> level = moveLattice(old.drawn ? *latticeLevel(old) : old, board, recipe, progress, notices);
    if (level)
        level = redrawn(std::move(*level), old, board);
    if (!level)
        return level;
    dropStrayItems(*level);
    level->openEdges = liveOpenEdges(*level);
    if (level->items.size() < old.items.size())
        notices.add(say("reshape.items-removed"_id, "items removed with their cells: {}",
                        old.items.size() - level->items.size()));
    return level;
}

/// The cells of the uncut tiling that the board has, if it has no others and has them in order.
std::optional<CellSet> findCellsOf(const CellGraph& board, const CellGraph& uncut) {
    CellSet present(uncut.cellCount());
    std::uint32_t found = 0;
    for (const CellId cell : uncut.cells()) {
        if (found < board.cellCount() && board.anchor(CellId{found}) == uncut.anchor(cell)) {
            present.insert(cell);
            ++found;
        }
    }
    return found == board.cellCount() ? std::optional(present) : std::nullopt;
}

void setPainting(Recipe& recipe, const CellGraph& uncut, const CellSet& painted) {
    recipe.shape.clear();
    recipe.outline = Recipe{}.outline;
    recipe.mask.reset();
    if (painted.count() < uncut.cellCount())
        recipe.mask = paintedMask(uncut, painted);
}

} // namespace

Result<Canvas> canvasOf(const Level& level, Progress* progress) {
    if (!level.graph().isFlat())
        return fail("reshape.not-flat"_id,
                    "only a flat board can gain or lose cells without being generated again");
    if (level.drawn) {
        const std::optional<Level> lattice = latticeLevel(level);
        if (!lattice)
            return fail("reshape.no-cells"_id, "this board has no cells: change its outline instead");
        return canvasOf(*lattice, progress);
    }
    Recipe recipe =
        level.recipe && !level.recipe->picture && checkRecipe(*level.recipe) ? *level.recipe : Recipe{};
    if (level.recipe == recipe && !isClipped(recipe)) {
        const auto uncut = uncutTiling(recipe, progress);
        if (!uncut)
            return uncut.failure();
        if (const std::optional<CellSet> present = findCellsOf(level.graph(), **uncut))
            return Canvas{*uncut, *present, recipe};
    }

    // No recipe accounts for these cells, so they are a tiling of their own, unless they are squares.
    if (const std::optional<SquareGrid>& grid = level.graph().grid()) {
        recipe.tiling = "square";
        recipe.width = grid->width;
        recipe.height = grid->height;
    } else {
        recipe.tiling = customTilingName;
        recipe.customTiling.graph = level.maze.sharedGraph();
    }
    const auto uncut = uncutTiling(recipe, progress);
    if (!uncut)
        return uncut.failure();
    const CellSet present = findCellsOf(level.graph(), **uncut).value();
    setPainting(recipe, **uncut, present);
    return Canvas{*uncut, present, recipe};
}

Result<Level> paintMask(const Level& level, const Canvas& canvas, CellSet painted, Progress* progress,
                        NoticeSink notices) {
    Result<Board> board = cutBoard(canvas.graph, painted, notices);
    if (!board)
        return board.failure();
    board->bulges = bulgesOf(canvas.recipe, *board->graph);
    if (painted == canvas.present)
        return level;
    Recipe recipe = canvas.recipe;
    setPainting(recipe, *canvas.graph, painted);
    return moveToBoard(level, *board, recipe, progress, notices);
}

Result<Level> resizeLevel(const Level& level, int width, int height, Progress* progress, NoticeSink notices) {
    const Result<Canvas> canvas = canvasOf(level, progress);
    if (!canvas)
        return canvas.failure();
    Recipe recipe = level.recipe && isClipped(*level.recipe) ? *level.recipe : canvas->recipe;
    if (recipe.tiling == customTilingName)
        return fail("reshape.own-cells"_id, "a board of your own cells cannot be resized");
    recipe.width = width;
    recipe.height = height;
    if (!isClipped(recipe) && recipe.mask && recipe.mask->source == MaskSource::painted) {
        const auto uncut = uncutTiling(recipe, progress);
        if (!uncut)
            return uncut.failure();
        const Sources sources = matchCells(canvas->graph, **uncut);
        CellSet painted((*uncut)->cellCount());
        for (const CellId cell : (*uncut)->cells())
            painted.set(cell, sources[cell] == outside || canvas->present.contains(sources[cell]));
        setPainting(recipe, **uncut, painted);
    }
    const Result<Board> board = makeBoard(recipe, progress, notices);
    if (!board)
        return board.failure();
    return moveToBoard(level, *board, recipe, progress, notices);
}

} // namespace roulis
