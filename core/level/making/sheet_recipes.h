// The part of a recipe that leaves the plane: a weave, floors, a cube or a cylinder.
#pragma once

#include "core/level/making/generate.h"

namespace roulis {

/// The names that Recipe::surface takes.
constexpr std::array<std::string_view, 3> surfaceNames{"flat", "cube", "cylinder"};

/// Refuses what cannot be combined, and what is too large.
Result<void> checkSheetRecipe(const Recipe& recipe);

/// For a recipe that is not flat, and has been checked.
Result<Board> makeSheetBoard(const Recipe& recipe, Progress* progress, NoticeSink notices);

} // namespace roulis
