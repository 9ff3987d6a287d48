// Photographs and drawings, for picture mazes. It needs Qt's image readers, but no display.
#pragma once

#include "core/base/result.h"
#include "core/level/model/recipe.h"

namespace roulis {

/// Upright, laid on white, and small enough for a recipe to keep. Errors name the file.
Result<GreyPicture> loadGreyPicture(const std::string& path);

} // namespace roulis
