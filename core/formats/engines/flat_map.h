// A level for an engine that works in two dimensions: as tiles, or as polygons in pixels with y down.
#pragma once

#include "core/formats/engines/markers.h"
#include "core/formats/grid/tile_map.h"
#include "core/shape/ring.h"

namespace roulis {

/// Places the board so that, on a square grid, cells, walls and posts each have a tile.
struct PixelFrame {
    Vec2 topLeft; ///< In board units.
    double pixelsPerUnit;
    glm::ivec2 tiles;

    Vec2 operator()(Vec2 point) const {
        return Vec2(point.x - topLeft.x, topLeft.y - point.y) * pixelsPerUnit;
    }
    Ring operator()(Ring points) const;
};

struct TiledBoard {
    TileMap map;
    PixelFrame frame;
    Phrases warnings;
};

/// Fails unless the level is on a square grid.
Result<TiledBoard> boardInTiles(const Level& level, const ExportOptions& options);

struct WallLine {
    std::vector<Vec2> points;
    double width;
};

/// All in pixels.
struct PolygonBoard {
    PixelFrame frame;
    Rings floors;
    Rings courtyards; ///< Within the floors, and no part of them.
    std::vector<WallLine> walls;
    Phrases warnings;

    /// A convex one for each straight piece of a wall, since that is what physics engines want.
    Rings wallPolygons() const;
};

Result<PolygonBoard> boardInPolygons(const Level& level, const ExportOptions& options);

/// The file, with its size and its preview.
Exported flatExport(const Level& level, const ExportOptions& options, const PixelFrame& frame,
                    std::string bytes, Phrases warnings);

} // namespace roulis
