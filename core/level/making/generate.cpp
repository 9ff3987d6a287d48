#include "core/level/making/generate.h"

#include "core/base/text.h"
#include "core/level/making/sheet_recipes.h"
#include "core/level/making/smooth_board.h"
#include "core/level/model/sketched_level.h"
#include "core/level/pictures/picture_maze.h"
#include "core/maze/cut.h"
#include "core/maze/ends.h"
#include "core/maze/generators/braid.h"
#include "core/maze/generators/generators.h"
#include "core/maze/generators/settling.h"
#include "core/maze/routes.h"
#include "core/maze/stencil.h"
#include "core/maze/tilings/tilings.h"
#include "core/maze/usable_doors.h"

#include <cmath>

namespace roulis {
namespace {

/// The fewest cells across at which each outline can be told on each tiling.
constexpr int outlineSide = 20;
/// Of a level that is drawn from a sketch.
constexpr std::int64_t mostDrawnCells = 100'000;

/// Null for the user's own.
const Tiling* builtInTiling(const Recipe& recipe) {
    return findNamed(allTilings(), recipe.tiling, "tiling").value_or(nullptr);
}

bool isRound(const Recipe& recipe) {
    return builtInTiling(recipe) != nullptr && builtInTiling(recipe)->round;
}

Result<void> checkTiling(const Recipe& recipe) {
    if (recipe.tiling == customTilingName && recipe.customTiling.graph)
        return {};
    const auto tiling = findNamed(allTilings(), recipe.tiling, "tiling");
    if (!tiling)
        return tiling.failure();
    if (recipe.width < 1 || recipe.height < 1)
        return fail("recipe.too-small"_id, "size {}x{}: the width and the height must be at least 1",
                    recipe.width, recipe.height);
    if (std::int64_t{recipe.width} * recipe.height > maxCells ||
        (*tiling)->mostCells(recipe.width, recipe.height) > maxCells)
        return fail("recipe.too-large"_id, "size {}x{}: a level has at most {} cells", recipe.width,
                    recipe.height, maxCells);
    return {};
}

CellSet cellsInShape(const std::shared_ptr<const CellGraph>& uncut, const Recipe& recipe) {
    if (recipe.mask)
        return cellsInMask(*uncut, *recipe.mask, isRound(recipe));
    if (!recipe.shape.empty())
        return cellsInOutline(uncut, **findNamed(outlines(), recipe.shape, "shape"), isRound(recipe));
    return allCells(*uncut);
}

Result<void> checkCellCount(const CellSet& kept) {
    if (kept.count() == 0)
        return fail("recipe.no-cells"_id,
                    "the mask is empty: it leaves no cells, and a maze needs at least two");
    if (kept.count() == 1)
        return fail("recipe.one-cell"_id, "the mask leaves only one cell, and a maze needs at least two");
    return {};
}

Result<void> checkDrawnSize(const Recipe& recipe) {
    const Tiling* tiling = builtInTiling(recipe);
    if (tiling != nullptr && (tiling->drawn || isClipped(recipe)) &&
        std::int64_t{recipe.width} * recipe.height * recipe.floors > mostDrawnCells)
        return fail("recipe.too-large-drawn"_id,
                    "size {}x{}: a level with true rings, hats or a smooth outline has at most {} cells",
                    recipe.width, recipe.height, mostDrawnCells);
    return {};
}

/// Returns how many pieces there were.
std::uint32_t joinPieces(const CellGraph& uncut, const EdgeSet& doors, std::span<const CellId> struts,
                         CellSet& kept) {
    CellSet bridged = kept;
    const std::uint32_t pieces = bridgePieces(uncut, doors, bridged);
    if (struts.empty()) {
        kept = std::move(bridged);
        return pieces;
    }
    // A rail may be broken where the tiling's border is ragged. It is mended before the letters are there, or
    // the shortest way to join its parts might be from a dot to its stem.
    CellSet rails(uncut.cellCount());
    for (const CellId cell : struts)
        rails.insert(cell);
    bridgePieces(uncut, doors, rails);
    for (const CellId cell : rails.members())
        kept.insert(cell);
    bridgePieces(uncut, doors, kept);
    return pieces;
}

Result<Board> cutWithStruts(const std::shared_ptr<const CellGraph>& uncut, CellSet& kept,
                            std::span<const CellId> struts, NoticeSink notices) {
    UsableDoors usable = usableDoors(*uncut);
    std::shared_ptr<const CellGraph> graph = uncut;
    if (kept.count() < uncut->cellCount()) {
        if (const auto enough = checkCellCount(kept); !enough)
            return enough.failure();
        if (const std::uint32_t pieces = joinPieces(*uncut, usable.doors, struts, kept); pieces > 1)
            notices.add(say("recipe.bridged"_id, "the shape's {} pieces were joined by bridges", pieces));
        graph = std::make_shared<CellGraph>(cutGraph(*uncut, kept));
        usable = usableDoors(*graph);
    }
    if (usable.stranded)
        return fail("recipe.stranded"_id,
                    "cell {} shares no side with the piece that holds cell 0, so no maze can join them",
                    index(*usable.stranded));
    if (usable.cramped)
        notices.add(say("recipe.narrow-doors"_id,
                        "some doors, such as those of cell {}, are too narrow for the default marble",
                        index(*usable.cramped)));
    return Board{std::move(graph), std::move(usable.doors)};
}

} // namespace

bool isClipped(const Recipe& recipe) {
    const bool smoothAlready =
        recipe.tiling == "square" || recipe.tiling == "round" || recipe.tiling == customTilingName;
    return recipe.outline == "smooth" && (recipe.mask || !recipe.shape.empty() || !smoothAlready);
}

std::vector<double> bulgesOf(const Recipe& recipe, const CellGraph& graph) {
    std::vector<double> bulges;
    if (const Tiling* tiling = builtInTiling(recipe); tiling != nullptr && tiling->bulgeOf != nullptr)
        for (const EdgeId edge : graph.edges())
            bulges.push_back(tiling->bulgeOf(graph.segment(edge)));
    return bulges;
}

Result<void> checkRecipe(const Recipe& recipe) {
    if (recipe.generator > generatorVersion)
        return fail(
            "recipe.newer"_id,
            "the recipe comes from a newer Roulis: its generator is version {}, and this one is version {}",
            recipe.generator, generatorVersion);
    if (const auto sheets = checkSheetRecipe(recipe); !sheets)
        return sheets.failure();
    if (recipe.picture)
        return checkPictureRecipe(recipe);
    if (const auto tiling = checkTiling(recipe); !tiling)
        return tiling.failure();
    if (const auto generator = findNamed(generators(), recipe.algorithm, "algorithm"); !generator)
        return generator.failure();
    if (const auto rule = findNamed(endRules(), recipe.ends, "ends"); !rule)
        return rule.failure();
    if (const auto outline = findNamed(outlines(), recipe.shape, "shape"); !outline && !recipe.shape.empty())
        return outline.failure();
    if (std::isnan(recipe.braid) || recipe.braid < 0 || recipe.braid > 1)
        return fail("recipe.braid"_id, "braid {}: it must be from 0 to 1", recipe.braid);
    if (const auto style = findNamed(outlineStyles(), recipe.outline, "outline"); !style)
        return style.failure();
    if (std::isnan(recipe.bias) || std::abs(recipe.bias) > 1)
        return fail("recipe.bias"_id, "bias {}: it must be from -1 to 1", recipe.bias);
    return checkDrawnSize(recipe);
}

void fitSizeToMask(Recipe& recipe) {
    if (recipe.picture) {
        recipe.width = recipe.height = defaultPassages;
        return;
    }
    if (!recipe.mask) {
        if (!recipe.shape.empty())
            recipe.width = recipe.height = outlineSide;
        return;
    }
    Vec2 size(recipe.mask->width, recipe.mask->height);
    const double longest = std::max(size.x, size.y);
    if (recipe.mask->source == MaskSource::image && longest > 64)
        size *= 48 / longest; // A smaller one is taken for pixel art.
    if (recipe.mask->source == MaskSource::words)
        size /= recipe.tiling == "square" ? wordPixelsPerCell : wordPixelsPerCell / 1.5;
    if (isRound(recipe))
        size = Vec2(1.3 * length(size));
    recipe.width = std::max(1, static_cast<int>(std::lround(size.x)));
    recipe.height = std::max(1, static_cast<int>(std::lround(size.y)));
}

Result<std::shared_ptr<const CellGraph>> uncutTiling(const Recipe& recipe, Progress* progress) {
    if (const auto checked = checkTiling(recipe); !checked)
        return checked.failure();
    if (recipe.tiling == customTilingName)
        return recipe.customTiling.graph;
    Result<CellGraph> graph =
        builtInTiling(recipe)->make({recipe.width, recipe.height, recipe.seed, progress});
    if (!graph)
        return graph.failure();
    return std::make_shared<const CellGraph>(std::move(*graph));
}

Result<Board> cutBoard(const std::shared_ptr<const CellGraph>& uncut, CellSet& kept, NoticeSink notices) {
    return cutWithStruts(uncut, kept, {}, notices);
}

Result<Board> makeBoard(const Recipe& recipe, Progress* progress, NoticeSink notices) {
    if (recipe.picture)
        return fail("picture.no-board"_id,
                    "a picture maze is made whole, and not by an algorithm on a tiling");
    if (const auto checked = checkRecipe(recipe); !checked)
        return checked.failure();
    if (!recipe.isFlat())
        return makeSheetBoard(recipe, progress, notices);
    const auto uncut = uncutTiling(recipe, progress);
    if (!uncut)
        return uncut.failure();
    if (!keepGoing(progress, 0))
        return cancelled();
    if (isClipped(recipe))
        return smoothBoard(recipe, (*uncut)->bounds(), isRound(recipe), progress, notices);
    CellSet kept = cellsInShape(*uncut, recipe);
    if (const auto enough = checkCellCount(kept); !enough && (recipe.mask || !recipe.shape.empty()))
        return enough.failure(recipe.mask ? recipe.mask->label : recipe.shape);
    Result<Board> board = cutWithStruts(
        *uncut, kept,
        recipe.mask ? cellsOnStruts(*uncut, *recipe.mask, isRound(recipe)) : std::vector<CellId>(), notices);
    if (board)
        board->bulges = bulgesOf(recipe, *board->graph);
    return board;
}

bool boardDependsOnSeed(const Recipe& recipe) {
    return recipe.weave > 0 || (builtInTiling(recipe) != nullptr && builtInTiling(recipe)->usesSeed);
}

Result<Level> carveOnBoard(const Board& board, const Recipe& recipe, const Parameters& parameters,
                           Progress* progress, StepLog* log) {
    const Generator& generator = **findNamed(generators(), recipe.algorithm, "algorithm");
    Carver carver(board.graph->edgeCount(), recipe.seed, progress, log);
    carver.bias = Bias(*board.graph, recipe.bias);
    if (!keepGoing(progress, 0) || !carveDoors(generator, *board.graph, board.usableDoors, carver))
        return cancelled();
    if (board.graph->form() == BoardForm::weave)
        settleCrossings(*board.graph, board.usableDoors, carver);
    Result<std::vector<FloorLink>> lifts = std::vector<FloorLink>();
    if (board.graph->form() == BoardForm::floors &&
        !(lifts = settleLifts(*board.graph, board.usableDoors, carver)))
        return lifts.failure();
    if (recipe.braid > 0)
        braidDoors(*board.graph, doorsClearOf(*lifts, *board.graph, board.usableDoors), recipe.braid, carver);
    if (!keepGoing(progress, 1))
        return cancelled();

    Maze maze(board.graph, std::move(carver.doors));
    maze.setLinks(std::move(*lifts));
    const Ends ends = (*findNamed(endRules(), recipe.ends, "ends"))->place(maze);
    if (!maze.links().empty())
        dropAlong(maze, shortestRoute(maze, ends.start, std::array{ends.goal}));
    return Level{std::move(maze), ends.start, {ends.goal}, parameters, recipe};
}

Result<Level> drawnOnBoard(const Board& board, Level lattice) {
    if (!board.isDrawn())
        return lattice;
    Sketch sketch = sketchOf(lattice);
    sketch.bulges = board.bulges;
    return withSketch(std::move(lattice), std::move(sketch));
}

Result<Level> generateOnBoard(const Board& board, const Recipe& recipe, const Parameters& parameters,
                              Progress* progress, StepLog* log) {
    Result<Level> lattice = carveOnBoard(board, recipe, parameters, progress, log);
    if (!lattice)
        return lattice;
    return drawnOnBoard(board, std::move(*lattice));
}

Result<Level> generateLevel(const Recipe& recipe, const Parameters& parameters, Progress* progress,
                            NoticeSink notices) {
    if (recipe.picture) {
        const Result<void> checked = checkRecipe(recipe);
        return checked ? pictureMaze(recipe, parameters, progress) : checked.failure();
    }
    const Result<Board> board = makeBoard(recipe, progress, notices);
    if (!board)
        return board.failure();
    return generateOnBoard(*board, recipe, parameters, progress);
}

} // namespace roulis
