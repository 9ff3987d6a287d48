// Which of a grid's tiles are wall, and the lattice of thin walls that they may picture.
#pragma once

#include "core/formats/reading/symbols/symbol_grid.h"

#include <array>
#include <cstdint>

namespace roulis::textual {

struct WallMask {
    GridSpot size;
    std::vector<std::uint8_t> tiles; ///< As the grid's symbols, with 1 for wall.
    GridSpot low;                    ///< The box round the walls. `high` is just beyond it.
    GridSpot high{0};

    WallMask(const SymbolGrid& grid, std::u32string_view walls);

    bool isWall(GridSpot spot) const {
        return tiles[static_cast<std::size_t>(spot.y) * size.x + spot.x] != 0;
    }
    /// The columns, for axis 0, or the rows that differ from the one before, within the box.
    std::vector<int> changes(int axis) const;
    /// For each tile, the number from 1 of the connected piece of floor that it is in, or 0 for wall.
    std::vector<std::uint32_t> floorPieces() const;
};

/// How the tiles along one axis fall into bands: wall, cell, wall and so on. The outer two may be thicker.
struct TileBands {
    int low;
    int high;
    int firstCell; ///< Where band 1 begins.
    int cell;      ///< A band's width in tiles.
    int wall;
    int cells;

    int begin(int band) const {
        return band == 0 ? low : firstCell + (band - 1) / 2 * (cell + wall) + (band % 2 == 0 ? cell : 0);
    }
    int end(int band) const { return band == 2 * cells ? high : begin(band + 1); }
    /// The nearest, for a tile beyond the box.
    int bandAt(int tile) const;
};

struct TileLattice {
    std::array<TileBands, 2> axes;
    int gaps = 0; ///< In the border.

    bool hasWall(const WallMask& mask, GridSpot bands) const;
    GridSpot cells() const { return {axes[0].cells, axes[1].cells}; }
    /// Whether it is large enough, and walled in enough, to be no accident.
    bool isConvincing() const;
};

/// A wall at every post and none in any cell, where walls and cells may each be several tiles wide.
std::optional<TileLattice> fitTileLattice(const SymbolGrid& grid, const WallMask& mask);

} // namespace roulis::textual
