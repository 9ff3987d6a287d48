// A 2D scene for Godot. It is in Godot 3's syntax, and uses only the nodes and properties that Godot 4 also
// accepts under those names.
#include "core/base/json.h"
#include "core/formats/drawing.h"
#include "core/formats/engines/flat_map.h"
#include "core/formats/formats.h"
#include "core/formats/markup.h"
#include "core/formats/workshop/board_size.h"

#include <map>

namespace roulis {
namespace {

// Raw, so that they are not gathered for translation.
constexpr std::string_view markersNode = R"(Markers)";
constexpr std::string_view lookNode = R"(Look)";
constexpr std::string_view bodyNode = R"(Body)";
constexpr std::string_view shapeNode = R"(Shape)";

constexpr Ink sceneFloorColour{0xF1E4C8};
constexpr Ink sceneWallColour{0x4A5568};

std::string godotColour(Ink colour) {
    const auto channel = [&](int shift) {
        return decimalMm((static_cast<std::uint32_t>(colour) >> shift & 0xFF) / 255.0);
    };
    return fmt::format("Color({},{},{},1)", channel(16), channel(8), channel(0));
}

std::string godotPoints(std::span<const Vec2> points, Vec2 origin = Vec2(0)) {
    std::string numbers;
    for (const Vec2 point : points)
        numbers += fmt::format("{}{},{}", numbers.empty() ? "" : ",", decimalMm(point.x - origin.x),
                               decimalMm(point.y - origin.y));
    return "PoolVector2Array(" + numbers + ')';
}

class GodotScene {
public:
    GodotScene(const Level& level, const PixelFrame& frame) : frame_(frame) {
        nodes_ = "\n[node name=\"Maze\" type=\"Node2D\"]\n";
        addMetadata({{"title", jsonText(plainLine(level.parameters.title))},
                     {"pixels_per_unit", jsonNumber(frame.pixelsPerUnit)}});
    }

    void addBoard(const PolygonBoard& board) {
        addNode("Floor", "Node2D", ".");
        std::size_t count = 0;
        for (const Ring& floor : board.floors)
            addFill(fmt::format("floor_{}", count++), "Floor", godotPoints(floor), sceneFloorColour);
        for (const Ring& courtyard : board.courtyards)
            addFill(fmt::format("courtyard_{}", count++), "Floor", godotPoints(courtyard), sceneWallColour);
        addNode(markersNode, "Node2D", ".");

        constexpr std::string_view round = "2";
        addNode("Walls", "StaticBody2D", ".");
        count = 0;
        for (const Ring& polygon : board.wallPolygons())
            addNode(fmt::format("wall_{}", count++), "CollisionPolygon2D", "Walls",
                    {{"polygon", godotPoints(polygon)}});
        addNode("WallLines", "Node2D", ".");
        count = 0;
        for (const WallLine& wall : board.walls)
            addNode(fmt::format("line_{}", count++), "Line2D", "WallLines",
                    {{"points", godotPoints(wall.points)},
                     {"width", decimalMm(wall.width)},
                     {"default_color", godotColour(sceneWallColour)},
                     {"joint_mode", std::string(round)},
                     {"begin_cap_mode", std::string(round)},
                     {"end_cap_mode", std::string(round)}});
    }

    /// It is in the group of its kind. All but the start have a body, which is an area unless it is solid.
    void addMarker(const Marker& marker) {
        const Vec2 at = frame_(marker.at);
        addNode(marker.name, "Position2D", markersNode,
                {{"position", fmt::format("Vector2({},{})", decimalMm(at.x), decimalMm(at.y))}}, marker.kind);
        std::vector<JsonMember> metadata{{"kind", jsonText(marker.kind)}};
        for (const MarkerField& field : marker.fields)
            metadata.push_back({field.key, field.json});
        addMetadata(metadata);

        const std::string path = fmt::format("{}/{}", markersNode, marker.name);
        const double radius = (marker.radius > 0 ? marker.radius : 0.4) * frame_.pixelsPerUnit;
        const std::string outline = godotPoints(
            marker.outline.empty() ? circleRing(at, radius, 0.02 * radius) : frame_(marker.outline), at);
        addFill(lookNode, path, outline,
                marker.kind == startKind  ? Ink{0x1971C2}
                : marker.kind == goalKind ? Ink{0x2F9E44}
                                          : Ink{0x868E96});
        if (marker.kind == startKind)
            return;
        const std::string body = fmt::format("{}/{}", path, bodyNode);
        addNode(bodyNode, marker.isSolid ? "StaticBody2D" : "Area2D", path);
        if (!marker.outline.empty())
            return addNode(shapeNode, "CollisionPolygon2D", body, {{"polygon", outline}});
        const std::size_t circle = circles_.try_emplace(decimalMm(radius), circles_.size() + 1).first->second;
        addNode(shapeNode, "CollisionShape2D", body, {{"shape", fmt::format("SubResource({})", circle)}});
    }

    std::string text() const {
        std::string head = fmt::format("[gd_scene load_steps={} format=2]\n", circles_.size() + 1);
        for (const auto& [radius, id] : circles_)
            head += fmt::format("\n[sub_resource type=\"CircleShape2D\" id={}]\nradius = {}\n", id, radius);
        return head + nodes_;
    }

private:
    void addNode(std::string_view name, std::string_view type, std::string_view parent,
                 const std::vector<JsonMember>& properties = {}, std::string_view group = {}) {
        nodes_ += fmt::format("\n[node name=\"{}\" type=\"{}\" parent=\"{}\"{}]\n", name, type, parent,
                              group.empty() ? "" : fmt::format(R"( groups=["{}"])", group));
        for (const JsonMember& property : properties)
            nodes_ += fmt::format("{} = {}\n", property.key, property.value);
    }

    void addFill(std::string_view name, std::string_view parent, std::string points, Ink colour) {
        addNode(name, "Polygon2D", parent, {{"color", godotColour(colour)}, {"polygon", std::move(points)}});
    }

    /// In the spellings of Godot 3 and of Godot 4. Each passes over the other's.
    void addMetadata(const std::vector<JsonMember>& members) {
        nodes_ += fmt::format("__meta__ = {}\n", jsonObject(members));
        for (const JsonMember& member : members)
            nodes_ += fmt::format("metadata/{} = {}\n", member.key, member.value);
    }

    PixelFrame frame_;
    std::string nodes_;
    std::map<std::string, std::size_t> circles_; ///< The id of the shape for each radius.
};

Result<Exported> writeTscn(const Level& level, const ExportOptions& options) {
    const Result<PolygonBoard> board = boardInPolygons(level, options);
    if (!board)
        return board.failure();
    GodotScene scene(level, board->frame);
    scene.addBoard(*board);
    for (const Marker& marker : markersOf(level))
        scene.addMarker(marker);
    return flatExport(level, options, board->frame, scene.text(), board->warnings);
}

} // namespace

const Format tscnFormat{.name = "tscn",
                        .label = "Godot 2D scene",
                        .extension = ".tscn",
                        .write = writeTscn,
                        .medium = Medium::map,
                        .admits = admitsBoard};

} // namespace roulis
