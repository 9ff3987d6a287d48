#include "core/level/recipe_json.h"

#include "core/maze/cell_graph.h"

namespace roulis {

std::string recipeJson(const Recipe& recipe) {
    return jsonObject({{"tiling", jsonText(recipe.tiling)},
                       {"width", jsonNumber(recipe.width)},
                       {"height", jsonNumber(recipe.height)},
                       {"algorithm", jsonText(recipe.algorithm)},
                       {"seed", jsonText(std::to_string(recipe.seed))}},
                      JsonLayout::indented);
}

Recipe readRecipe(Json json) {
    Recipe recipe;
    recipe.tiling = json["tiling"].text();
    recipe.width = static_cast<int>(json["width"].integer(1, maxCells));
    recipe.height = static_cast<int>(json["height"].integer(1, maxCells));
    recipe.algorithm = json["algorithm"].text();
    recipe.seed = json["seed"].unsigned64();
    return recipe;
}

} // namespace roulis
