// A drawing as SVG, at true size: one user unit is one millimetre.
#pragma once

#include "core/formats/drawing.h"

namespace roulis {

std::string svgText(const Drawing& drawing);

} // namespace roulis
