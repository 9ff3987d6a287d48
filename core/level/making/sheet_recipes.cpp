#include "core/level/making/sheet_recipes.h"

#include "core/base/text.h"
#include "core/level/making/recipe_forms.h"
#include "core/maze/sheet_boards.h"
#include "core/maze/sheets.h"
#include "core/maze/usable_doors.h"
#include "core/maze/weave.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

Recipe flatRecipeOf(Recipe recipe) {
    recipe.weave = 0;
    recipe.floors = 1;
    recipe.surface = Recipe{}.surface;
    return recipe;
}

Result<Board> boardOfSheets(Result<CellGraph> made) {
    if (!made)
        return made.failure();
    const auto graph = std::make_shared<const CellGraph>(std::move(*made));
    return Board{graph, usableDoors(*graph).doors};
}

Result<Board> floorsOf(const Board& one, int floors) {
    Result<CellGraph> graph = stackFloors(one.graph, floors);
    if (!graph)
        return graph.failure();
    const std::uint32_t edgesEach = one.graph->edgeCount();
    Board board{std::make_shared<const CellGraph>(std::move(*graph)),
                EdgeSet(std::size_t{edgesEach} * floors)};
    for (const EdgeId edge : board.graph->edges()) {
        board.usableDoors.set(edge, one.usableDoors.contains(EdgeId{index(edge) % edgesEach}));
        if (!one.bulges.empty())
            board.bulges.push_back(one.bulges[index(edge) % edgesEach]);
    }
    return board;
}

Result<Board> weaveOf(const Board& flat, const Recipe& recipe, NoticeSink notices) {
    if (flat.isDrawn())
        return fail("recipe.weave-curved"_id,
                    "a weave needs straight cells, so it cannot have true rings, hats or a smooth outline");
    const auto woven =
        weaveBoard(flat.graph, scatterBridges(*flat.graph, flat.usableDoors, recipe.weave, recipe.seed));
    if (!woven)
        return woven.failure();
    if ((*woven)->isFlat()) {
        notices.add(
            say("recipe.no-bridges"_id,
                "no bridge fits on this board: one needs five squares or hexagons in a straight line"));
        return flat;
    }
    return Board{*woven, usableDoors(**woven).doors};
}

Result<Board> cylinderOf(Recipe flat, Progress* progress) {
    constexpr int spareCells = 40;
    const int cellsRound = flat.width;
    const bool squares = flat.tiling == "square";
    if (!squares)
        flat.width = 2 * cellsRound + spareCells;
    const auto tiling = uncutTiling(flat, progress);
    if (!tiling)
        return tiling.failure();
    const std::optional<DrumStrip> strip =
        squares ? DrumStrip{*tiling, static_cast<double>(cellsRound)} : cutDrumStrip(*tiling, cellsRound);
    if (!strip)
        return fail("recipe.cylinder-tiling"_id,
                    "a cylinder needs a tiling that repeats, such as squares or hexagons");
    return boardOfSheets(rollCylinder(strip->cells, strip->circumference));
}

Result<void> checkSurface(const Recipe& recipe) {
    if (recipe.mask || !recipe.shape.empty() || recipe.outline != Recipe{}.outline)
        return fail("recipe.surface-shape"_id, "a cube or a cylinder cannot be cut to a shape");
    if (recipe.surface == "cube" && recipe.tiling != "square")
        return fail("recipe.cube-tiling"_id, "a cube is made of squares");
    if (recipe.surface == "cube" && recipe.width != recipe.height)
        return fail("recipe.cube-size"_id, "size {}x{}: the face of a cube is as wide as it is high",
                    recipe.width, recipe.height);
    if (recipe.surface == "cube")
        return {};
    if (!takesTiling(BoardForm::cylinder, recipe.tiling))
        return fail("recipe.cylinder-tiling"_id,
                    "a cylinder needs a tiling that repeats, such as squares or hexagons");
    if (recipe.width < 3)
        return fail("sheets.thin-cylinder"_id, "a cylinder is at least 3 squares round");
    return {};
}

} // namespace

Result<void> checkSheetRecipe(const Recipe& recipe) {
    if (std::isnan(recipe.weave) || recipe.weave < 0 || recipe.weave > 1)
        return fail("recipe.weave"_id, "weave {}: it must be from 0 to 1", recipe.weave);
    if (recipe.floors < 1 || recipe.floors > maxFloors)
        return fail("recipe.floors"_id, "floors {}: there must be from 1 to {}", recipe.floors, maxFloors);
    if (std::ranges::count(surfaceNames, recipe.surface) == 0)
        return unknownName("surface", recipe.surface, surfaceNames);
    const bool isCurved = recipe.surface != Recipe{}.surface;
    if (std::ranges::count(
            std::array{recipe.weave > 0, recipe.floors > 1, isCurved, recipe.picture.has_value()}, true) > 1)
        return fail("recipe.two-forms"_id,
                    "a maze can be a weave, floors, a cube, a cylinder or a picture, but only one of those");
    if (const int copies = recipe.surface == "cube" ? cubeFaces : recipe.floors;
        copies > 1 && recipe.tiling != customTilingName &&
        std::int64_t{recipe.width} * recipe.height > maxCells / copies)
        return fail("recipe.too-large"_id, "size {}x{}: a level has at most {} cells", recipe.width,
                    recipe.height, maxCells);
    return isCurved ? checkSurface(recipe) : Result<void>();
}

Result<Board> makeSheetBoard(const Recipe& recipe, Progress* progress, NoticeSink notices) {
    if (recipe.surface == "cylinder")
        return cylinderOf(flatRecipeOf(recipe), progress);
    const Result<Board> flat = makeBoard(flatRecipeOf(recipe), progress, notices);
    if (!flat)
        return flat.failure();
    if (recipe.surface == "cube")
        return boardOfSheets(foldCube(flat->graph));
    return recipe.floors > 1 ? floorsOf(*flat, recipe.floors) : weaveOf(*flat, recipe, notices);
}

} // namespace roulis
