// A map of the Tiled editor, from its XML or its JSON. The tile sets that it refers to are never opened.
#pragma once

#include "core/base/result.h"
#include "core/math/vec.h"

#include <cstdint>
#include <string>
#include <vector>

namespace roulis::textual {

struct TiledLayer {
    std::string name;
    std::vector<std::uint32_t> tiles; ///< Row by row, the top one first. 0 is no tile.
};

struct TiledObject {
    std::string label; ///< Its name, type and class, with commas between them.
    Vec2 middle;       ///< In pixels.
};

struct TiledMap {
    int width = 0;
    int height = 0;
    Vec2 tilePixels{1};
    std::vector<TiledLayer> layers; ///< From the bottom up.
    std::vector<TiledObject> objects;
};

Result<TiledMap> parseTiledMap(std::string_view bytes);

} // namespace roulis::textual
