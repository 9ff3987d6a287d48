// Lines of another colour than the walls, which lie where a wall could.
#pragma once

#include "app/reading/lattice/enclosure.h"

namespace roulis {

/// The doors between these cells that such a line runs along. None if most have one, as on graph paper.
std::vector<EdgeId> colouredWallsAmong(const LaidCells& laid, const CellSet& cells, const EdgeSet& walls,
                                       const PictureInk& ink);

/// The ink without the colour along those edges, so that it is not taken for marks.
PictureInk withoutColourAlong(const LaidCells& laid, const std::vector<EdgeId>& edges, PictureInk ink);

} // namespace roulis
