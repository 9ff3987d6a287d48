// A generated level as a few letters and digits, fit to be read aloud or typed from paper.
#pragma once

#include "core/base/progress.h"
#include "core/level/model/level.h"

namespace roulis {

/// Holds the recipe, the scatter, the set times and the parameters but for the title. It generates the level
/// again to be sure of it, and says why if there can be no code.
Result<std::string> shareCode(const Level& level, Progress* progress = nullptr);

/// Case, spaces and dashes do not matter, and a typing mistake is refused.
Result<Level> levelFromCode(std::string_view code, Progress* progress = nullptr);

} // namespace roulis
