// A recipe's picture in a level's file.
#pragma once

#include "core/base/json.h"
#include "core/level/model/recipe.h"

namespace roulis {

/// Its rows come top first, with two hexadecimal digits for each pixel.
std::string pictureJson(const GreyPicture& picture);
GreyPicture readGreyPicture(Json json);

} // namespace roulis
