// A map for the Tiled editor, in its XML and its JSON: tiles for a square grid, and polygons for any other.
#include "core/base/json.h"
#include "core/formats/drawing.h"
#include "core/formats/engines/flat_map.h"
#include "core/formats/engines/tileset.h"
#include "core/formats/formats.h"
#include "core/formats/markup.h"
#include "core/formats/workshop/board_size.h"

#include <array>
#include <numeric>

namespace roulis {
namespace {

/// Tiles count from 1, in the order of MapTile, and 0 is none.
constexpr std::array tileTypes{"wall", "floor", "start", "goal"};

/// A polygon if it has an outline, a circle if it has a radius, and otherwise a point. It is in pixels.
using MapObject = Marker;

struct MapLayer {
    std::string_view name;
    std::string tiles = {}; ///< Their numbers, in rows. Empty in a layer of objects.
    std::string_view colour = {};
    std::vector<MapObject> objects = {};
};

struct MapFile {
    PixelFrame frame;
    int tilePixels;
    std::vector<MarkerField> properties;
    std::vector<MapLayer> layers = {};
    std::optional<Companion> tileset = {};
    Phrases warnings = {};

    std::size_t nextObjectId() const {
        return std::accumulate(
            layers.begin(), layers.end(), std::size_t{1},
            [](std::size_t sum, const MapLayer& layer) { return sum + layer.objects.size(); });
    }
};

/// Every cell is on the floor's layer, so that a wall can be rubbed out.
MapLayer tileLayer(const TileMap& map, bool isWalls) {
    MapLayer layer{isWalls ? "walls" : "floor"};
    for (std::size_t at = 0; at < map.tiles.size(); ++at) {
        layer.tiles += (isWalls ? "1000" : "2234")[static_cast<std::size_t>(map.tiles[at])];
        if (at + 1 < map.tiles.size())
            layer.tiles += (at + 1) % map.width == 0 ? ",\n" : ",";
    }
    return layer;
}

void addPolygons(Rings polygons, std::string_view kind, MapLayer& layer) {
    for (Ring& polygon : polygons)
        layer.objects.push_back({{}, kind, polygon.front(), 0, std::move(polygon)});
}

Result<MapFile> mapFileOf(const Level& level, const ExportOptions& options) {
    MapFile file{{}, static_cast<int>(options.tilePixels), {}};
    if (Result<TiledBoard> tiled = boardInTiles(level, options)) {
        file.frame = tiled->frame;
        file.layers = {tileLayer(tiled->map, false), tileLayer(tiled->map, true)};
        file.tileset = tilesetPicture(file.tilePixels);
        file.warnings = std::move(tiled->warnings);
    } else {
        Result<PolygonBoard> board = boardInPolygons(level, options);
        if (!board)
            return board.failure();
        file.frame = board->frame;
        file.layers = {{"floor", {}, "#c9b68c"}, {"walls", {}, "#4a5568"}};
        addPolygons(std::move(board->floors), "floor", file.layers[0]);
        addPolygons(std::move(board->courtyards), "courtyard", file.layers[0]);
        addPolygons(board->wallPolygons(), "wall", file.layers[1]);
        file.warnings = std::move(board->warnings);
    }
    file.layers.push_back({"objects", {}, "#d9480f", markersOf(level)});
    for (MapObject& object : file.layers.back().objects) {
        object.at = file.frame(object.at);
        object.radius *= file.frame.pixelsPerUnit;
        object.outline = file.frame(std::move(object.outline));
    }
    const std::string scale = jsonNumber(file.frame.pixelsPerUnit);
    file.properties.push_back({"pixels_per_unit", scale, MarkerField::Type::number, scale});
    if (const std::string title = plainLine(level.parameters.title); !title.empty())
        file.properties.push_back({"title", jsonText(title), MarkerField::Type::text, title});
    return file;
}

std::string_view propertyType(const MarkerField& field) {
    constexpr std::array names{"float", "bool", "string", "string"};
    return names[static_cast<std::size_t>(field.type)];
}

/// A polygon's points are given from there. A circle is given by the top left of its box.
std::array<std::string, 3> cornerAndWidth(const MapObject& object) {
    const double radius = object.outline.empty() ? object.radius : 0;
    return {decimalMm(object.at.x - radius), decimalMm(object.at.y - radius), decimalMm(2 * radius)};
}

std::string propertiesXml(std::span<const MarkerField> fields) {
    std::string xml;
    for (const MarkerField& field : fields)
        xml += fmt::format(R"(<property name="{}" type="{}" value="{}"/>)", field.key, propertyType(field),
                           xmlText(field.text));
    return xml.empty() ? xml : "<properties>" + xml + "</properties>";
}

std::string objectXml(const MapObject& object, std::size_t id) {
    const auto [x, y, width] = cornerAndWidth(object);
    std::string points;
    for (const Vec2 point : object.outline)
        points += fmt::format("{}{},{}", points.empty() ? "" : " ", decimalMm(point.x - object.at.x),
                              decimalMm(point.y - object.at.y));
    const std::string shape = !points.empty()     ? "<polygon points=\"" + points + "\"/>"
                              : object.radius > 0 ? "<ellipse/>"
                                                  : "<point/>";
    return fmt::format("<object id=\"{0}\" name=\"{1}\" type=\"{2}\" x=\"{3}\" y=\"{4}\" width=\"{5}\" "
                       "height=\"{5}\">{6}{7}</object>\n",
                       id, object.name, object.kind, x, y, width, propertiesXml(object.fields), shape);
}

std::string tilesetXml(const MapFile& file) {
    std::string xml = fmt::format("<tileset firstgid=\"1\" name=\"roulis\" tilewidth=\"{0}\" "
                                  "tileheight=\"{0}\" tilecount=\"4\" columns=\"4\">\n"
                                  "<image source=\"{1}\" width=\"{2}\" height=\"{0}\"/>\n",
                                  file.tilePixels, file.tileset->name, 4 * file.tilePixels);
    const std::string collision =
        fmt::format(R"(<objectgroup><object id="1" x="0" y="0" width="{0}" height="{0}"/></objectgroup>)",
                    file.tilePixels);
    for (std::size_t tile = 0; tile < tileTypes.size(); ++tile)
        xml += fmt::format("<tile id=\"{}\" type=\"{}\">{}</tile>\n", tile, tileTypes[tile],
                           tile == 0 ? collision : "");
    return xml += "</tileset>\n";
}

std::string tmxText(const MapFile& file) {
    const std::string size = fmt::format(R"(width="{}" height="{}")", file.frame.tiles.x, file.frame.tiles.y);
    std::string xml = fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" {0} tilewidth=\"{1}\" "
        "tileheight=\"{1}\" infinite=\"0\" nextlayerid=\"{2}\" nextobjectid=\"{3}\">\n{4}\n",
        size, file.tilePixels, file.layers.size() + 1, file.nextObjectId(), propertiesXml(file.properties));
    if (file.tileset)
        xml += tilesetXml(file);
    std::size_t layers = 0;
    std::size_t objects = 0;
    for (const MapLayer& layer : file.layers) {
        const std::string named = fmt::format(R"(id="{}" name="{}")", ++layers, layer.name);
        if (!layer.tiles.empty()) {
            xml += fmt::format("<layer {} {}><data encoding=\"csv\">\n{}\n</data></layer>\n", named, size,
                               layer.tiles);
            continue;
        }
        xml += fmt::format("<objectgroup {} color=\"{}\">\n", named, layer.colour);
        for (const MapObject& object : layer.objects)
            xml += objectXml(object, ++objects);
        xml += "</objectgroup>\n";
    }
    return xml += "</map>\n";
}

std::string propertiesJson(std::span<const MarkerField> fields) {
    return jsonArrayOf(fields, [](const MarkerField& field) {
        const bool isList = field.type == MarkerField::Type::list;
        return jsonObject({{"name", jsonText(field.key)},
                           {"type", jsonText(propertyType(field))},
                           {"value", isList ? jsonText(field.json) : field.json}});
    });
}

std::string objectJson(const MapObject& object, std::size_t id) {
    const auto [x, y, width] = cornerAndWidth(object);
    std::vector<JsonMember> members{{"id", std::to_string(id)},
                                    {"name", jsonText(object.name)},
                                    {"type", jsonText(object.kind)},
                                    {"x", x},
                                    {"y", y},
                                    {"width", width},
                                    {"height", width},
                                    {"rotation", "0"},
                                    {"visible", "true"}};
    const auto offsetJson = [&](Vec2 point) {
        return jsonObject({{"x", decimalMm(point.x - object.at.x)}, {"y", decimalMm(point.y - object.at.y)}});
    };
    if (object.outline.empty())
        members.push_back({object.radius > 0 ? "ellipse" : "point", "true"});
    else
        members.push_back({"polygon", jsonArrayOf(object.outline, offsetJson)});
    if (!object.fields.empty())
        members.push_back({"properties", propertiesJson(object.fields)});
    return jsonObject(members);
}

std::string tilesetJson(const MapFile& file) {
    const std::string side = std::to_string(file.tilePixels);
    std::vector<std::string> tiles;
    for (const char* type : tileTypes) {
        std::vector<JsonMember> members{{"id", std::to_string(tiles.size())}, {"type", jsonText(type)}};
        if (tiles.empty())
            members.push_back(
                {"objectgroup",
                 fmt::format(
                     R"({{"type":"objectgroup","name":"","opacity":1,"visible":true,"x":0,"y":0,"objects":[)"
                     R"({{"id":1,"x":0,"y":0,"width":{0},"height":{0},"rotation":0,"visible":true}}]}})",
                     side)});
        tiles.push_back(jsonObject(members));
    }
    return jsonObject({{"firstgid", "1"},
                       {"name", jsonText("roulis")},
                       {"image", jsonText(file.tileset->name)},
                       {"imagewidth", std::to_string(4 * file.tilePixels)},
                       {"imageheight", side},
                       {"tilewidth", side},
                       {"tileheight", side},
                       {"tilecount", "4"},
                       {"columns", "4"},
                       {"margin", "0"},
                       {"spacing", "0"},
                       {"tiles", jsonArray(tiles)}});
}

std::string tmjText(const MapFile& file) {
    const JsonMember width{"width", std::to_string(file.frame.tiles.x)};
    const JsonMember height{"height", std::to_string(file.frame.tiles.y)};
    std::vector<std::string> layers;
    std::size_t objects = 0;
    for (const MapLayer& layer : file.layers) {
        std::vector<JsonMember> members{{"id", std::to_string(layers.size() + 1)},
                                        {"name", jsonText(layer.name)},
                                        {"x", "0"},
                                        {"y", "0"},
                                        {"opacity", "1"},
                                        {"visible", "true"}};
        const auto numbered = [&](const MapObject& object) { return '\n' + objectJson(object, ++objects); };
        if (layer.tiles.empty())
            members.insert(members.end(), {{"type", jsonText("objectgroup")},
                                           {"color", jsonText(layer.colour)},
                                           {"draworder", jsonText("topdown")},
                                           {"objects", jsonArrayOf(layer.objects, numbered)}});
        else
            members.insert(
                members.end(),
                {{"type", jsonText("tilelayer")}, width, height, {"data", "[\n" + layer.tiles + ']'}});
        layers.push_back(jsonObject(members));
    }
    const std::string side = std::to_string(file.tilePixels);
    return jsonObject({{"type", jsonText("map")},
                       {"version", jsonText("1.8")},
                       {"orientation", jsonText("orthogonal")},
                       {"renderorder", jsonText("right-down")},
                       width,
                       height,
                       {"tilewidth", side},
                       {"tileheight", side},
                       {"infinite", "false"},
                       {"nextlayerid", std::to_string(layers.size() + 1)},
                       {"nextobjectid", std::to_string(file.nextObjectId())},
                       {"properties", propertiesJson(file.properties)},
                       {"tilesets", file.tileset ? '[' + tilesetJson(file) + ']' : "[]"},
                       {"layers", jsonArray(layers)}},
                      JsonLayout::indented) +
           '\n';
}

/// Only a map of polygons has a limit.
Result<void> admitsTiledMap(const MazeExtent& extent, const ExportOptions& options) {
    return extent.grid ? Result<void>() : admitsBoard(extent, options);
}

template <std::string (*encode)(const MapFile&)>
Result<Exported> writeTiledMap(const Level& level, const ExportOptions& options) {
    const Result<MapFile> file = mapFileOf(level, options);
    if (!file)
        return file.failure();
    Exported exported = flatExport(level, options, file->frame, encode(*file), file->warnings);
    if (file->tileset) {
        exported.companions.push_back(*file->tileset);
        exported.dimensions =
            say("map.tileset"_id, "{}, whose pictures are in {}", exported.dimensions, file->tileset->name);
    }
    return exported;
}

} // namespace

const Format tmxFormat{.name = "tmx",
                       .label = "Tiled map",
                       .extension = ".tmx",
                       .write = writeTiledMap<tmxText>,
                       .medium = Medium::map,
                       .admits = admitsTiledMap};
const Format tmjFormat{.name = "tmj",
                       .label = "Tiled map in JSON",
                       .extension = ".tmj",
                       .write = writeTiledMap<tmjText>,
                       .medium = Medium::map,
                       .admits = admitsTiledMap};

} // namespace roulis
