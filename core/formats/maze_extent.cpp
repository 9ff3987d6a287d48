#include "core/formats/maze_extent.h"

#include "core/level/making/generate.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace roulis {
namespace {

constexpr double sampleCells = 4000;

/// From the same board at a small size, less a margin for what its border and its bridges add.
std::optional<MazeExtent> leastExtent(const Recipe& recipe) {
    const Vec2 size(recipe.width, recipe.height);
    const double share = std::sqrt(sampleCells / (size.x * size.y));
    if (share > 0.5 || recipe.picture || recipe.tiling == customTilingName)
        return std::nullopt;
    Recipe small = recipe;
    small.width = std::max(1, static_cast<int>(size.x * share));
    small.height = std::max(1, static_cast<int>(size.y * share));
    const Result<Board> board = makeBoard(small);
    if (!board)
        return std::nullopt;
    const Vec2 growth = size / Vec2(small.width, small.height);
    const bool isCut = recipe.mask || !recipe.shape.empty();
    const bool isExact = recipe.tiling == "square" && !isCut && recipe.isFlat();
    const double margin = isExact ? 1 : recipe.mask ? 0.4 : 0.75;
    const double cells = board->graph->cellCount() * growth.x * growth.y * margin;
    return MazeExtent{static_cast<std::uint64_t>(std::llround(cells)),
                      board->graph->bounds().size() * growth * std::sqrt(margin), isExact};
}

} // namespace

Result<void> checkExportOfRecipe(const Format& format, const Recipe& recipe, const ExportOptions& options) {
    const std::optional<MazeExtent> extent = format.admits != nullptr ? leastExtent(recipe) : std::nullopt;
    return extent ? format.admits(*extent, options) : Result<void>();
}

} // namespace roulis
