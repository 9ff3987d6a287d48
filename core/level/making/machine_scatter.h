// Pearls, and the mechanisms that need no switch, placed by a seed along the marble's way.
#pragma once

#include "core/level/model/level.h"

namespace roulis {

/// Adds the scatter's shares of them, clear of the items that the level has. `way` is for the marble's
/// centre. Only a flat board gets any.
void scatterMachines(Level& level, std::span<const Vec2> way, const Scatter& scatter);

} // namespace roulis
