// Which layer of a Tiled map holds the walls, and which of its objects are the ends.
#include "core/base/text.h"
#include "core/formats/formats.h"
#include "core/formats/reading/arrays/tiled_map.h"
#include "core/formats/reading/symbols/tile_reading.h"
#include "core/formats/reading/text/text_reading.h"

#include <algorithm>
#include <map>

namespace roulis::textual {
namespace {

bool hasAnyOf(std::string_view text, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(
        words, [&](std::string_view word) { return text.find(word) != std::string_view::npos; });
}

bool isNamedForWalls(const TiledLayer& layer) {
    return hasAnyOf(lowerCase(layer.name), {"wall", "colli", "obstacle", "block", "solid", "maze"});
}

/// The share of the map on which the layer has something other than its commonest tile.
double varietyOf(const TiledLayer& layer) {
    std::map<std::uint32_t, double> counts;
    double most = 0;
    for (const std::uint32_t tile : layer.tiles)
        most = std::max(most, ++counts[tile]);
    return 1 - most / static_cast<double>(layer.tiles.size());
}

ListedEnds endsAmongObjects(const TiledMap& map) {
    ListedEnds listed;
    for (const TiledObject& object : map.objects) {
        const GridSpot spot(glm::floor(glm::clamp(object.middle / map.tilePixels, -1.0, 1e8)));
        const std::string label = ',' + object.label + ',';
        if (!listed.start && hasAnyOf(label, {"start", ",spawn,", "player", "entrance"}))
            listed.start = spot;
        else if (!listed.goal && hasAnyOf(label, {"goal", "exit", "finish", ",end,"}))
            listed.goal = spot;
    }
    return listed;
}

/// On a layer that leaves the floor empty, every tile is wall, whatever its picture.
SymbolGrid gridOfLayer(const TiledMap& map, const TiledLayer& layer, bool keepsNumbers) {
    SymbolGrid grid{map.width, map.height};
    const bool hasEmpties = 10 * std::ranges::count(layer.tiles, 0U) > std::ssize(layer.tiles);
    bool isWalledIn = true; // A layer of nothing but floor is empty all round instead.
    if (!isNamedForWalls(layer))
        isWalledIn = 2 * std::count(layer.tiles.begin(), layer.tiles.begin() + map.width, 0U) < map.width;
    for (const std::uint32_t tile : layer.tiles) {
        if (hasEmpties && isWalledIn && !keepsNumbers)
            grid.symbols += tile == 0 ? U' ' : U'#';
        else
            grid.symbols += grid.lexicon.symbolFor(std::to_string(tile));
    }
    return grid;
}

Result<Imported> readTiled(std::string_view bytes, const ReadOptions& options) {
    if (const Result<void> checked = checkTextOptions(options); !checked)
        return checked.failure();
    Result<TiledMap> map = parseTiledMap(bytes);
    if (!map)
        return map.failure();
    std::vector<TiledLayer>& layers = map->layers;
    std::erase_if(layers, [](const TiledLayer& layer) { return varietyOf(layer) == 0; });
    if (std::ranges::any_of(layers, isNamedForWalls))
        std::erase_if(layers, [](const TiledLayer& layer) { return !isNamedForWalls(layer); });
    if (layers.empty())
        return fail("tiled.no-layer"_id, "this Tiled map has no layer with both walls and floor");
    const TiledLayer& layer = *std::ranges::max_element(layers, {}, varietyOf);
    Result<Imported> imported =
        readTiles(gridOfLayer(*map, layer, !options.wallChars.empty()), endsAmongObjects(*map), options);
    if (imported && layers.size() > 1)
        addDoubt(*imported,
                 say("tiled.layer-guessed"_id,
                     "of {} layers, {} was taken for the walls; name just one layer \"walls\" to settle it",
                     layers.size(), inQuotes(layer.name)));
    return imported;
}

bool recognisesTiled(std::string_view bytes) {
    const std::string_view start = bytes.substr(0, 4096);
    if (hasAnyOf(start, {"<map "}))
        return hasAnyOf(start, {"tilewidth="});
    return trim(start).find('{') <= 3 && hasAnyOf(bytes, {"\"tilelayer\""}) &&
           hasAnyOf(bytes, {"\"tilewidth\""});
}

} // namespace
} // namespace roulis::textual

namespace roulis {

const Format tiledFormat{.name = "tiled",
                         .label = "Tiled map",
                         .extension = ".tmx",
                         .recognises = textual::recognisesTiled,
                         .read = readWithDefaults<textual::readTiled>,
                         .readWith = textual::readTiled};

} // namespace roulis
