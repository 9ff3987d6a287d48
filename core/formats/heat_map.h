// The floor on paper, coloured by how far it is from the start.
#pragma once

#include "core/formats/drawing.h"
#include "core/level/model/level.h"

#include <vector>

namespace roulis {

/// A layer for each shade, in board units. Some may be empty.
std::vector<Layer> heatLayers(const Level& level);

} // namespace roulis
