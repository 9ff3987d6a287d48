// From a recipe to a level: tiling, doors, then start and goal.
#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"

namespace roulis {

/// Refuses unknown names and impossible sizes without building anything.
Result<void> checkRecipe(const Recipe& recipe);

Result<Level> generateLevel(const Recipe& recipe, const Parameters& parameters = {},
                            Progress* progress = nullptr);

} // namespace roulis
