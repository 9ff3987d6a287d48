// The options that describe a maze to generate.
#pragma once

#include "app/cli/command.h"
#include "core/level/recipe.h"

namespace roulis::cli {

std::vector<Option> recipeOptions();

/// `recipe` holds the defaults. The result has passed checkRecipe().
Recipe recipeFrom(const Arguments& arguments, Recipe recipe = {});

} // namespace roulis::cli
