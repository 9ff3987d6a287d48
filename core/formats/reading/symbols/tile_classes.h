// Which symbols of a map of tiles are wall. What the border is made of usually is.
#pragma once

#include "core/formats/reading/symbols/symbol_grid.h"

namespace roulis::textual {

struct TileClasses {
    std::u32string walls;
    Symbol floor = U' ';    ///< The commonest of the rest.
    double borderShare = 0; ///< How much of the border is wall.
    bool isCloseCall = false;
    bool looksLikeWall = false; ///< As # does, and 1 does not.
};

/// `wallChars` decides, unless it is empty. Refuses a grid of too many kinds of symbol to be a maze.
Result<TileClasses> classifyTiles(const SymbolGrid& grid, std::string_view wallChars);

} // namespace roulis::textual
