// The "recipe" member of a level file.
#pragma once

#include "core/base/json.h"
#include "core/level/model/recipe.h"

namespace roulis {

/// The oldest version of the level format whose readers know all that the recipe asks for.
int oldestFormatFor(const Recipe& recipe);

std::string recipeJson(const Recipe& recipe);
Recipe readRecipe(Json json);

} // namespace roulis
