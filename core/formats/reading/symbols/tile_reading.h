// Reads a grid in which a wall takes up whole tiles, whatever stands for it.
#pragma once

#include "core/formats/reading/symbols/rough_reading.h"

namespace roulis::textual {

/// As a lattice of thin walls if it pictures one, and otherwise with a cell for each free tile.
Result<Imported> readTiles(const SymbolGrid& grid, const ListedEnds& listed, const ReadOptions& options);

/// The same, unless its values turn out to give the walls of each cell.
Result<Imported> readValues(const SymbolGrid& grid, const ListedEnds& listed, const ReadOptions& options);

} // namespace roulis::textual
