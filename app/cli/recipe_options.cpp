#include "app/cli/recipe_options.h"

#include "core/base/text.h"
#include "core/level/generate.h"

namespace roulis::cli {
namespace {

Result<glm::ivec2> parseSize(std::string_view text) {
    const std::string lower = lowerCase(text);
    const std::vector<std::string_view> parts = split(lower, 'x');
    const auto width = parseUnsigned(parts.front());
    const auto height = parseUnsigned(parts.back());
    if (parts.size() != 2 || !width || !height)
        return fail("{} is not of the form WxH, such as 12x8", quote(text));
    if (*width > maxCells || *height > maxCells)
        return fail("{} is too large: a level has at most {} cells", quote(text), maxCells);
    return glm::ivec2(*width, *height);
}

} // namespace

std::vector<Option> recipeOptions() {
    return {
        {"--tiling", "NAME", "The cells' pattern (default square; see 'list tilings')"},
        {"--size", "WxH", "Cells across and up (default 8x8)"},
        {"--algorithm", "NAME", "How the doors are chosen (default wilson; see 'list algorithms')"},
        {"--seed", "N", "Any unsigned 64-bit number (default 0)"},
    };
}

Recipe recipeFrom(const Arguments& arguments, Recipe recipe) {
    if (arguments.has("--tiling"))
        recipe.tiling = arguments.text("--tiling");
    if (arguments.has("--algorithm"))
        recipe.algorithm = arguments.text("--algorithm");
    if (const auto size = arguments.get("--size", parseSize)) {
        recipe.width = size->x;
        recipe.height = size->y;
    }
    recipe.seed = arguments.get("--seed", parseUnsigned).value_or(recipe.seed);
    orBadUsage(checkRecipe(recipe));
    return recipe;
}

} // namespace roulis::cli
