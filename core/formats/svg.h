// A drawing as SVG, at true size: one user unit is one millimetre.
#pragma once

#include "core/formats/drawing.h"
#include "core/maze/cell_graph.h"

namespace roulis {

std::string svgText(const Drawing& drawing);

/// Roulis names the form in its drawing of a board that is not flat. Any other drawing is taken to be flat.
BoardForm formDrawnIn(std::string_view svg);

} // namespace roulis
