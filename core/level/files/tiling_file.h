// The user's own tiling: a file in the graph format, of which only "vertices" and "cells" are needed.
#pragma once

#include "core/level/model/recipe.h"

namespace roulis {

Result<CustomTiling> parseTilingFile(std::string_view text);

} // namespace roulis
