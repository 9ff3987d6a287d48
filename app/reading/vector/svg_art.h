// The shapes that an SVG file draws.
#pragma once

#include "app/reading/vector/plain_svg.h"
#include "app/reading/vector/vector_art.h"

#include <string_view>

namespace roulis {

/// Text and pictures are left out. Nothing that the file refers to is opened.
Result<VectorArt> artOfSvg(std::string_view bytes, EndLabels labels = EndLabels::leftOut);

} // namespace roulis
