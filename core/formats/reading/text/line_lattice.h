// Mazes whose walls are drawn as lines: +--+, _| and box-drawing characters, at any spacing.
#pragma once

#include "core/formats/reading/symbols/rough_reading.h"

namespace roulis::textual {

/// Whether lines, upright and level, are most of what could be its walls.
bool isDrawnInLines(const SymbolGrid& grid);

/// Nothing if the lines keep to no lattice. Fails if all but a few of them do. `moreWalls` count as lines.
Result<std::optional<RoughReading>> readLineLattice(const SymbolGrid& grid, std::u32string_view moreWalls);

} // namespace roulis::textual
