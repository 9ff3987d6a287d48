#include "core/formats/maze_extent.h"

#include "core/formats/formats.h"
#include "core/formats/sheets/sheet_print.h"
#include "core/level/making/generate.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

constexpr double sampleCells = 4000;

/// That of a board with `growth` times the width and the height, and then `share` of that area.
MazeExtent grownExtent(const Board& board, Vec2 growth, double share) {
    const CellGraph& graph = *board.graph;
    MazeExtent extent{
        static_cast<std::uint64_t>(std::llround(graph.cellCount() * growth.x * growth.y * share)),
        graph.bounds().size() * growth * std::sqrt(share), share == 1};
    if (const auto& grid = graph.isFlat() ? graph.grid() : graph.sheets().base->grid())
        extent.grid = glm::round(Vec2(grid->width, grid->height) * growth);
    return extent;
}

/// The same recipe at a size that is made in a moment. There is none if this one is small already, or takes
/// its cells from elsewhere.
std::optional<Recipe> smallSampleOf(Recipe recipe) {
    const Vec2 size(recipe.width, recipe.height);
    const double shrinking = std::sqrt(sampleCells / (size.x * size.y));
    if (shrinking > 0.5 || recipe.picture || recipe.tiling == customTilingName)
        return {};
    recipe.width = std::max(1, static_cast<int>(size.x * shrinking));
    recipe.height = std::max(1, static_cast<int>(size.y * shrinking));
    return recipe;
}

bool makesSolid(const Format& format) {
    return format.medium == Medium::print || format.medium == Medium::engine ||
           format.medium == Medium::model;
}

} // namespace

// The same board at a small size tells how large this one is, give or take what its border and its bridges
// add. Only where that leaves a doubt are its cells laid out and counted.
Result<void> checkExportOfRecipe(const Format& format, const Recipe& recipe, const ExportOptions& options,
                                 std::optional<double> ballRadius) {
    const std::optional<Recipe> small = smallSampleOf(recipe);
    if (format.admits == nullptr || !small)
        return {};
    const Result<Board> sample = makeBoard(*small);
    if (!sample)
        return {};
    const auto admits = [&](MazeExtent extent) {
        extent.ballRadius = ballRadius;
        const BoardForm form = sample->graph->form();
        const Result<void> folded =
            form != BoardForm::flat && makesSolid(format) ? admitsSheetSolid(form, extent) : Result<void>();
        return folded ? format.admits(extent, options) : folded;
    };
    const Vec2 growth = Vec2(recipe.width, recipe.height) / Vec2(small->width, small->height);
    const bool isExact = recipe.tiling == "square" && !recipe.mask && recipe.shape.empty() && recipe.isFlat();
    const double margin = isExact ? 1 : recipe.mask ? 0.4 : 0.75;
    if (const Result<void> least = admits(grownExtent(*sample, growth, margin)); !least)
        return least.failure();
    if (admits(grownExtent(*sample, growth, 1 / margin)) || sample->isDrawn() || boardDependsOnSeed(recipe))
        return {};
    const Result<Board> board = makeBoard(recipe);
    return board ? admits(grownExtent(*board, Vec2(1), 1)) : Result<void>();
}

// The recipe alone does not tell, since a weave on which no bridge fits is flat.
Result<void> checkFormOfRecipe(Formats formats, const Format& format, const Recipe& recipe) {
    const std::optional<Recipe> small = smallSampleOf(recipe);
    if (recipe.isFlat() || !small)
        return {};
    const Result<Board> sample = makeBoard(*small);
    return sample ? checkFormatHolds(formats, format, sample->graph->form()) : Result<void>();
}

} // namespace roulis
