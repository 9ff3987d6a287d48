// Turns dead ends into loops.
#pragma once

#include "core/maze/generators/carver.h"

namespace roulis {

/// Opens `usable` doors until this share of the dead ends beside them is gone, or until no more can go.
void braidDoors(const CellGraph& graph, const EdgeSet& usable, double share, Carver& carver);

} // namespace roulis
