// Grids that give each cell's walls as flags. Which flag is which side, and whether it means a wall or a
// door, follows from two facts: neighbours agree about the wall between them, and the border is mostly wall.
#pragma once

#include "core/formats/reading/symbols/rough_reading.h"

#include <cstdint>

namespace roulis::textual {

struct CellBits {
    std::vector<std::uint8_t> cells; ///< As the grid's symbols.
    bool isNamed = false;            ///< The file names the sides, and the bits are in the compass's order.
};

/// If every symbol is a small number or a hexadecimal digit, and they vary too much to be tiles.
std::optional<CellBits> bitsOfValues(const SymbolGrid& grid);

/// A cell may give all four of its sides, or just two that meet. Nothing if no meaning of the bits fits.
std::optional<RoughReading> readWallBits(const SymbolGrid& grid, const CellBits& bits);

/// For a file that is known to list walls.
Result<Imported> readCellWalls(const SymbolGrid& grid, const CellBits& bits, const ListedEnds& listed);

} // namespace roulis::textual
