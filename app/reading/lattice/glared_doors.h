// A wall under glare leaves no trace in a photograph, so no door there can be trusted.
#pragma once

#include "app/reading/lattice/laid_cells.h"
#include "app/reading/picture/ink.h"

#include <vector>

namespace roulis {

/// The doors between these cells that lie in glare. None if walls show well enough through it.
std::vector<EdgeId> glaredDoorsAmong(const LaidCells& laid, const CellSet& cells, const EdgeSet& walls,
                                     const PictureInk& ink);

} // namespace roulis
