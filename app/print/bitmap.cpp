// A picture in pixels: dark is wall. A gap in the top border is the start, and one in the bottom the goal.
#include "app/print/all_formats.h"
#include "app/print/png.h"
#include "core/formats/grid/tile_map.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>

#include <algorithm>
#include <numeric>

namespace roulis {
namespace {

bool recognises(std::string_view bytes) {
    using namespace std::string_view_literals;
    const std::array signatures{"\x89PNG"sv, "\xFF\xD8\xFF"sv, "GIF87a"sv, "GIF89a"sv, "P1\n"sv,
                                "P2\n"sv,    "P3\n"sv,         "P4\n"sv,   "P5\n"sv,   "P6\n"sv};
    const bool isBmp = bytes.starts_with("BM") && bytes.substr(0, 10).ends_with("\0\0\0\0"sv);
    return isBmp ||
           std::ranges::any_of(signatures, [&](std::string_view start) { return bytes.starts_with(start); });
}

/// What is transparent is paper.
TileMap tilesOfImage(const QImage& image) {
    TileMap map{image.width(), image.height()};
    const QImage colours = image.convertToFormat(QImage::Format_ARGB32);
    for (int row = 0; row < map.height; ++row)
        for (const QRgb pixel :
             std::span(reinterpret_cast<const QRgb*>(colours.constScanLine(row)), map.width))
            map.tiles.push_back((255 - qGray(pixel)) * qAlpha(pixel) > 255 * 127 ? MapTile::wall
                                                                                 : MapTile::free);
    return map;
}

/// Pictures of mazes are often enlarged, to several pixels a tile, so that people can see them.
TileMap withoutEnlargement(TileMap map) {
    int step = std::gcd(map.width, map.height);
    for (int row = 0; row < map.height && step > 1; ++row) {
        for (int column = 0; column < map.width; ++column) {
            if (column > 0 && map.at(column, row) != map.at(column - 1, row))
                step = std::gcd(step, column);
            if (row > 0 && map.at(column, row) != map.at(column, row - 1))
                step = std::gcd(step, row);
        }
    }
    TileMap small{map.width / step, map.height / step};
    for (int row = 0; row < small.height; ++row)
        for (int column = 0; column < small.width; ++column)
            small.tiles.push_back(map.at(column * step, row * step));
    return small.hasThinWalls() ? small : map;
}

void markGaps(TileMap& map, int row, MapTile mark) {
    const std::span border(&map.at(0, row), map.width);
    if (std::ranges::count(border, MapTile::wall) > 0)
        std::ranges::replace(border, MapTile::free, mark);
}

Result<Imported> read(std::string_view bytes) {
    QByteArray data = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    QBuffer buffer(&data);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size(); size.isValid())
        if (const Result<void> checked = checkGridSize(size.width(), size.height()); !checked)
            return checked.failure();
    const QImage image = reader.read();
    if (image.isNull())
        return fail("bitmap.damaged"_id, "the picture is damaged or cut off: {}",
                    reader.errorString().toStdString());

    TileMap map = withoutEnlargement(tilesOfImage(image));
    markGaps(map, 0, MapTile::start);
    markGaps(map, map.height - 1, MapTile::goal);
    return importPicture(map);
}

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

const Format bitmapFormat{"bitmap", "Bitmap, a pixel a tile", ".png", recognises, read, writeBitmap};

} // namespace roulis
