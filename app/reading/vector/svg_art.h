// The shapes that an SVG file draws.
#pragma once

#include "app/reading/vector/vector_art.h"

#include <string_view>

namespace roulis {

/// Text, pictures and dashed lines are left out. Nothing that the file refers to is opened.
Result<VectorArt> artOfSvg(std::string_view bytes);

} // namespace roulis
