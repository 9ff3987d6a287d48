// The "recipe" member of a level file.
#pragma once

#include "core/base/json.h"
#include "core/level/model/recipe.h"

namespace roulis {

std::string recipeJson(const Recipe& recipe);
Recipe readRecipe(Json json);

} // namespace roulis
