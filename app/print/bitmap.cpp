// A picture in pixels. Any picture of a maze is read, and what is written has a pixel for each tile.
#include "app/print/all_formats.h"
#include "app/print/png.h"
#include "app/reading/picture_files.h"
#include "core/formats/grid/tile_map.h"

#include <QImage>

#include <algorithm>

namespace roulis {
namespace {

/// Opens the border beside each such mark in the row next to it, and returns how many the border then shows.
std::ptrdiff_t openGaps(TileMap& map, int border, int inner, MapTile mark) {
    if (map.hasThinWalls())
        for (int column = 0; column < map.width; ++column)
            if (map.at(column, inner) == mark)
                map.at(column, border) = mark;
    return std::ranges::count(std::span(&map.at(0, border), map.width), mark);
}

Result<Exported> writeBitmap(const Level& level, const ExportOptions& /*options*/) {
    Result<TileMap> map = pictureOf(level);
    if (!map)
        return map.failure();
    const bool showsStart = openGaps(*map, 0, 1, MapTile::start) == 1;
    const bool showsGoals =
        openGaps(*map, map->height - 1, map->height - 2, MapTile::goal) == std::ssize(level.goals);

    QImage image(map->width, map->height, QImage::Format_Mono);
    image.setColorTable({qRgb(0, 0, 0), qRgb(255, 255, 255)});
    image.fill(0);
    for (int row = 0; row < map->height; ++row)
        for (int column = 0; column < map->width; ++column)
            image.setPixel(column, row, map->at(column, row) == MapTile::wall ? 0 : 1);
    Result<std::string> bytes = pngBytes(image);
    if (!bytes)
        return bytes.failure();
    Exported exported = gridExport(level, std::move(*bytes));
    if (!showsStart || !showsGoals)
        exported.warnings.push_back(
            say("bitmap.marks"_id, "this format can mark a start only in the top row and a goal only in the "
                                   "bottom row, so the others are lost"));
    return exported;
}

} // namespace

const Format bitmapFormat{.name = "bitmap",
                          .label = "Bitmap, a pixel a tile",
                          .extension = ".png",
                          .recognises = isRasterFile,
                          .read = readWithDefaults<readRasterFile>,
                          .write = writeBitmap,
                          .readWith = readRasterFile,
                          .admits = admitsSquares};

} // namespace roulis
