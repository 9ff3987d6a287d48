// Pearls, and the mechanisms that need no switch, placed by a seed along the marble's way.
#pragma once

#include "core/level/model/level.h"
#include "core/level/reach/way.h"

namespace roulis {

/// The cells of bridges, drops and lifts, where nothing is scattered.
CellSet cellsBetweenSheets(const Maze& maze);

/// Adds the scatter's shares of them, clear of the items that the level has.
void scatterMachines(Level& level, const Way& way, const Scatter& scatter);

} // namespace roulis
