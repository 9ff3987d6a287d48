// Pictures of mazes in which a wall takes up a whole tile: blocks, bitmap, movingai and pointmaze.
#pragma once

#include "core/formats/grid/wall_grid.h"

namespace roulis {

enum class MapTile : std::uint8_t { wall, free, start, goal };

struct TileMap {
    int width = 0;
    int height = 0;
    std::vector<MapTile> tiles; ///< Row by row, the top one first, as in the files.

    MapTile at(int column, int row) const { return tiles[static_cast<std::size_t>(row) * width + column]; }
    MapTile& at(int column, int row) { return tiles[static_cast<std::size_t>(row) * width + column]; }

    /// Whether it pictures a maze of thin walls: both sides are odd, with a wall at every even-even place
    /// and a free tile at every odd-odd one.
    bool hasThinWalls() const;
};

/// Every free tile is a cell.
Result<Imported> importTiles(const TileMap& map);
/// As thin walls if it has them, and otherwise tile by tile.
Result<Imported> importPicture(const TileMap& map);

/// A tile for each cell, wall and post. A maze that came from tiles goes back to a tile for each cell.
Result<TileMap> tilesOf(const Level& level);
/// Likewise, but always so that importPicture() gives a whole rectangle of cells back as it was.
Result<TileMap> pictureOf(const Level& level);

/// A line for each row. `letters` has one for each kind of tile, in order.
std::string tileRows(const TileMap& map, std::string_view letters);

} // namespace roulis
