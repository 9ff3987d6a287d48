// What one element of a grid in JSON or source code says: a tile, or the walls of a cell.
#pragma once

#include "core/formats/reading/arrays/literal_tree.h"
#include "core/formats/reading/symbols/symbol_grid.h"

namespace roulis::textual {

struct CellFacts {
    /// Of the tile. For a cell that lists its walls, 'S' or 'G' if it is an end.
    std::optional<Symbol> symbol;
    std::optional<std::uint8_t> sides;
    bool namesSides = false; ///< Then their bits are in the compass's order.
};

CellFacts factsOfCell(const LiteralTree& tree, LiteralId cell, Lexicon& lexicon);

} // namespace roulis::textual
