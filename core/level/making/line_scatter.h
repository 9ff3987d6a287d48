// Scatters items on a drawn board, whose cells mean nothing: on the marble's way, and just beside it.
#pragma once

#include "core/level/model/level.h"

namespace roulis {

/// The level must have no items.
std::vector<Item> scatterAlongWay(const Level& level, const Scatter& scatter);

} // namespace roulis
