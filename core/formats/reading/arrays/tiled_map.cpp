#include "core/formats/reading/arrays/tiled_map.h"

#include "core/base/text.h"
#include "core/formats/grid/wall_grid.h"
#include "core/formats/reading/arrays/literal_tree.h"

#include <zlib.h>

#include <algorithm>
#include <functional>

namespace roulis::textual {
namespace {

/// An attribute of an element, or a member of an object. Empty if it has none of that name.
using TiledFields = std::function<std::string(std::string_view name)>;

/// The highest bits say how a tile is turned.
constexpr std::uint32_t tileNumberBits = 0x0FFFFFFF;

double numberField(const TiledFields& fields, std::string_view name) {
    return parseNumber(fields(name)).value_or(0);
}

Result<TiledMap> mapOfFields(const TiledFields& fields) {
    const std::string orientation = fields("orientation");
    if (orientation == "hexagonal" || orientation == "staggered")
        return fail("tiled.orientation"_id,
                    "this Tiled map is {}, and Roulis reads only those on a square grid",
                    inQuotes(orientation));
    if (fields("infinite") == "1" || fields("infinite") == "true")
        return fail("tiled.infinite"_id, "this Tiled map is infinite: turn that off in its properties");
    const std::uint64_t width = parseUnsigned(fields("width")).value_or(0);
    const std::uint64_t height = parseUnsigned(fields("height")).value_or(0);
    if (const Result<void> checked = checkGridSize(width, height); !checked)
        return checked.failure();
    // An isometric map measures its objects in tile heights along both axes.
    const Vec2 tile(numberField(fields, orientation == "isometric" ? "tileheight" : "tilewidth"),
                    numberField(fields, "tileheight"));
    return TiledMap{static_cast<int>(width), static_cast<int>(height), glm::max(tile, 1.0)};
}

TiledObject objectOfFields(const TiledFields& fields) {
    // A tile that is placed as an object hangs from its bottom left corner.
    const Vec2 size(numberField(fields, "width"),
                    numberField(fields, "height") * (fields("gid").empty() ? 1 : -1));
    return {lowerCase(fields("name") + ',' + fields("type") + ',' + fields("class")),
            Vec2(numberField(fields, "x"), numberField(fields, "y")) + size / 2.0};
}

std::string fromBase64(std::string_view text) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    unsigned held = 0;
    int bits = 0;
    for (const char letter : text) {
        if (const std::size_t digit = digits.find(letter); digit != std::string_view::npos) {
            held = held << 6 | static_cast<unsigned>(digit);
            if ((bits += 6) >= 8)
                bytes += static_cast<char>(held >> (bits -= 8));
        }
    }
    return bytes;
}

/// From zlib or gzip. Empty unless it comes to at most that size.
std::string inflated(std::string packed, std::size_t size) {
    std::string bytes(size, '\0');
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(size);
    constexpr int eitherHeader = 32;
    if (inflateInit2(&stream, MAX_WBITS + eitherHeader) != Z_OK)
        return {};
    bytes.resize(inflate(&stream, Z_FINISH) == Z_STREAM_END ? stream.total_out : 0);
    inflateEnd(&stream);
    return bytes;
}

/// `data` is base 64, or else the tiles' numbers with anything between them.
Result<void> addLayer(TiledMap& map, const std::string& name, const TiledFields& fields,
                      std::string_view data) {
    const std::size_t count = static_cast<std::size_t>(map.width) * map.height;
    if ((map.layers.size() + 1) * count > mostSquares)
        return fail("array.too-long"_id, "an array has at most {} values", mostSquares);
    TiledLayer layer{name};
    if (fields("encoding") == "base64") {
        const std::string packing = fields("compression");
        if (!packing.empty() && packing != "zlib" && packing != "gzip")
            return fail("tiled.compression"_id,
                        "this Tiled map is packed with {}: save its layers as CSV or zlib",
                        inQuotes(packing));
        const std::string bytes = packing.empty() ? fromBase64(data) : inflated(fromBase64(data), 4 * count);
        layer.tiles.resize(bytes.size() / 4);
        for (std::size_t at = 0; at < 4 * layer.tiles.size(); ++at)
            layer.tiles[at / 4] |= std::uint32_t{static_cast<unsigned char>(bytes[at])} << (at % 4 * 8);
    } else {
        for (std::size_t at = 0; layer.tiles.size() <= count &&
                                 (at = data.find_first_of("0123456789", at)) != std::string_view::npos;) {
            const std::size_t end = data.find_first_not_of("0123456789", at);
            layer.tiles.push_back(
                static_cast<std::uint32_t>(parseUnsigned(data.substr(at, end - at)).value_or(0)));
            at = end;
        }
    }
    if (layer.tiles.size() != count)
        return fail("tiled.layer-size"_id, "the layer {} is damaged: it should have {} tiles", inQuotes(name),
                    count);
    for (std::uint32_t& tile : layer.tiles)
        tile &= tileNumberBits;
    map.layers.push_back(std::move(layer));
    return {};
}

TiledFields attributesOf(std::string_view tag) {
    return [tag](std::string_view name) {
        for (std::size_t at = 0; (at = tag.find('=', at)) != std::string_view::npos;) {
            const std::string_view before = trim(tag.substr(0, at));
            const std::size_t open = std::min(tag.find_first_of("\"'", at), tag.size() - 1);
            at = tag.find(tag[open], open + 1);
            if (before.substr(before.find_last_of(" \t\r\n\"'") + 1) == name)
                return std::string(tag.substr(open + 1, at - open - 1));
        }
        return std::string();
    };
}

/// The oldest encoding has an element for each tile, and no number for an empty one.
std::string numbersOfTileElements(std::string_view data) {
    std::string numbers;
    for (std::size_t at = 0; (at = data.find("<tile", at)) != std::string_view::npos;) {
        const std::size_t end = data.find('>', at);
        numbers += ",0" + attributesOf(data.substr(at, end - at))("gid");
        at = end;
    }
    return numbers;
}

Result<TiledMap> parseTmx(std::string_view text) {
    Result<TiledMap> map = fail("tiled.no-map"_id, "this is no Tiled map: it has no size and no layers");
    std::string layerName;
    for (std::size_t at = 0; (at = text.find('<', at)) != std::string_view::npos;) {
        const std::size_t end = text.find(text.substr(at).starts_with("<!--") ? "-->" : ">", at);
        const std::string_view tag = text.substr(at + 1, end - at - 1);
        const std::string_view element = tag.substr(0, tag.find_first_of(" \t\r\n"));
        const TiledFields fields = attributesOf(tag);
        at = end;
        if (element == "map" && !(map = mapOfFields(fields)))
            return map;
        if (element == "layer")
            layerName = fields("name");
        if (!map || end == std::string_view::npos)
            continue;
        if (element == "object")
            map->objects.push_back(objectOfFields(fields));
        if (element != "data")
            continue;
        at = text.find("</data", end);
        const std::string_view data = text.substr(end + 1, at - end - 1);
        if (const Result<void> added = addLayer(
                *map, layerName, fields, fields("encoding").empty() ? numbersOfTileElements(data) : data);
            !added)
            return added.failure();
    }
    return map;
}

TiledFields membersOf(const LiteralTree& tree, LiteralId object) {
    return [&tree, object](std::string_view name) {
        const std::optional<LiteralId> member = tree.member(object, {name});
        return member ? tree.text(*member) : std::string();
    };
}

/// A group has layers of its own.
Result<void> addLayersOf(const LiteralTree& tree, LiteralId group, TiledMap& map) {
    const std::optional<LiteralId> layers = tree.member(group, {"layers"});
    for (const LiteralId layer : layers ? tree.children(*layers) : LiteralIds()) {
        const TiledFields fields = membersOf(tree, layer);
        if (const std::optional<LiteralId> objects = tree.member(layer, {"objects"}))
            for (const LiteralId object : tree.children(*objects))
                map.objects.push_back(objectOfFields(membersOf(tree, object)));
        const std::optional<LiteralId> data = tree.member(layer, {"data"});
        std::string text = data ? tree.text(*data) : std::string();
        for (const LiteralId tile : data ? tree.children(*data) : LiteralIds())
            text += tree.text(tile) + ',';
        if (const Result<void> added =
                data ? addLayer(map, fields("name"), fields, text) : addLayersOf(tree, layer, map);
            !added)
            return added.failure();
    }
    return {};
}

} // namespace

Result<TiledMap> parseTiledMap(std::string_view bytes) {
    if (bytes.find('<') < bytes.find('{'))
        return parseTmx(bytes);
    const Result<LiteralTree> tree = LiteralTree::parse(bytes);
    if (!tree)
        return tree.failure();
    if (tree->size() < 2)
        return fail("tiled.no-map"_id, "this is no Tiled map: it has no size and no layers");
    if (!(*tree)[1].isClosed)
        return fail(say("array.unclosed"_id, "this list is never closed, so the file may be cut off")
                        .at(tree->placeOf(1)));
    Result<TiledMap> map = mapOfFields(membersOf(*tree, 1));
    if (const Result<void> added = map ? addLayersOf(*tree, 1, *map) : Result<void>(); !added)
        return added.failure();
    return map;
}

} // namespace roulis::textual
