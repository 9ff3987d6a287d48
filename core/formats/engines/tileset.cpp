#include "core/formats/engines/tileset.h"

#include "core/formats/grid/tile_map.h"

#include <zlib.h>

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

/// `at` runs from -1 to 1 across the tile.
Vec3 tileColour(MapTile tile, Vec2 at, double pixel) {
    const Vec2 out = glm::abs(at);
    if (tile == MapTile::wall) {
        const bool isBevel = std::max(out.x, out.y) > 0.85;
        return Vec3(74, 85, 104) * (!isBevel ? 1 : at.x + at.y < 0 ? 1.2 : 0.8);
    }
    const Vec3 floor(241, 228, 200);
    const double within = tile == MapTile::start ? 0.6 - length(at) : 0.55 - (out.x + out.y) / 1.4;
    const Vec3 sign = tile == MapTile::start ? Vec3(25, 113, 194) : Vec3(47, 158, 68);
    return tile == MapTile::free ? floor : glm::mix(floor, sign, std::clamp(0.5 + within / pixel, 0.0, 1.0));
}

std::string bigEndian(uLong number) {
    std::string bytes;
    for (const int shift : {24, 16, 8, 0})
        bytes += static_cast<char>(number >> shift);
    return bytes;
}

std::string pngChunk(const std::string& typeAndData) {
    return bigEndian(typeAndData.size() - 4) + typeAndData +
           bigEndian(crc32_z(0, reinterpret_cast<const Bytef*>(typeAndData.data()), typeAndData.size()));
}

} // namespace

Companion tilesetPicture(int tilePixels) {
    using namespace std::string_literals;
    const int width = 4 * tilePixels;
    const double pixel = 2.0 / tilePixels;
    std::vector<Bytef> rows;
    for (int y = 0; y < tilePixels; ++y) {
        rows.push_back(0); // Unfiltered.
        for (int x = 0; x < width; ++x) {
            const Vec3 colour = tileColour(static_cast<MapTile>(x / tilePixels),
                                           (Vec2(x % tilePixels, y) + 0.5) * pixel - 1.0, pixel);
            for (const double channel : {colour.r, colour.g, colour.b})
                rows.push_back(static_cast<Bytef>(std::lround(channel)));
        }
    }
    uLongf size = compressBound(rows.size());
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, rows.data(), rows.size());
    packed.resize(size);
    const std::string eightBitRgb = "\x08\x02\0\0\0"s;
    return {fmt::format("roulis-tiles-{}.png", tilePixels),
            "\x89PNG\r\n\x1A\n" + pngChunk("IHDR" + bigEndian(width) + bigEndian(tilePixels) + eightBitRgb) +
                pngChunk("IDAT" + packed) + pngChunk("IEND")};
}

} // namespace roulis
