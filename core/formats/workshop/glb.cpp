// Binary glTF 2.0, in metres with +Y up: the board, and a named node for the start, each goal and each item.
#include "core/formats/drawing.h"
#include "core/formats/formats.h"
#include "core/formats/workshop/board_model.h"
#include "core/formats/workshop/little_endian.h"
#include "core/level/files/board_json.h"
#include "core/level/items/item_table.h"
#include "core/shape/solid.h"

#include <map>
#include <numbers>

namespace roulis {
namespace {

constexpr double metresPerMm = 0.001;

/// A quarter turn about x, so that north is -Z and nothing is mirrored.
Vec3 yUp(Vec3 point) {
    return {point.x, point.z, -point.y};
}

std::string listJson(Vec3 v) {
    return jsonArrayOf(std::array{v.x, v.y, v.z}, jsonNumber);
}

MeshPart sphere(std::string name, MeshMaterial material, Vec3 radii) {
    constexpr std::uint32_t around = 32;
    constexpr std::uint32_t up = 16;
    MeshPart part{std::move(name), material};
    for (std::uint32_t ring = 0; ring <= up; ++ring) {
        for (std::uint32_t step = 0; step < around; ++step) {
            const double latitude = std::numbers::pi * (1.0 * ring / up - 0.5);
            const double longitude = 2 * std::numbers::pi * step / around;
            const Vec3 outwards(Vec2(std::cos(longitude), std::sin(longitude)) * std::cos(latitude),
                                std::sin(latitude));
            part.positions.push_back(outwards * radii);
            part.normals.push_back(normalize(outwards / radii));
            const std::uint32_t here = ring * around + step;
            const std::uint32_t beside = ring * around + (step + 1) % around;
            if (ring > 0 && ring < up)
                part.triangles.insert(part.triangles.end(),
                                      {{here, beside, beside + around}, {here, here - around, beside}});
        }
    }
    return part;
}

class Document {
public:
    /// Each returns the number of what it has added.
    std::string addMesh(std::string_view name, std::span<const MeshPart> parts) {
        std::vector<std::string> primitives;
        for (const MeshPart& part : parts)
            if (!part.triangles.empty())
                primitives.push_back(primitive(part));
        return add("meshes", {{"name", jsonText(name)}, {"primitives", jsonArray(primitives)}});
    }

    std::string add(std::string_view list, const std::vector<JsonMember>& members) {
        lists_[list].push_back(jsonObject(members));
        return std::to_string(lists_[list].size() - 1);
    }

    std::string bytes() {
        add("buffers", {{"byteLength", std::to_string(buffer_.size())}});
        std::vector<JsonMember> members{{"asset", R"({"version":"2.0","generator":"Roulis"})"},
                                        {"scene", "0"}};
        for (const auto& [name, list] : lists_)
            members.push_back({name, jsonArray(list)});
        std::string json = jsonObject(members);
        json.resize((json.size() + 3) / 4 * 4, ' ');

        const auto word = [](std::size_t value) { return static_cast<std::uint32_t>(value); };
        std::string file = "glTF";
        appendRaw(file, word(2), word(28 + json.size() + buffer_.size()), word(json.size()));
        (file += "JSON") += json;
        appendRaw(file, word(buffer_.size()));
        return file.append("BIN\0", 4) += buffer_;
    }

private:
    std::string primitive(const MeshPart& part) {
        const MeshMaterial& look = part.material;
        const std::string surface =
            fmt::format(R"({{"baseColorFactor":[{},{},{},1],"metallicFactor":{},"roughnessFactor":{}}})",
                        look.colour.r, look.colour.g, look.colour.b, look.metallic, look.roughness);
        return jsonObject(
            {{"attributes",
              jsonObject({{"POSITION", addVectors(part.positions)}, {"NORMAL", addVectors(part.normals)}})},
             {"indices", addIndices(part)},
             {"material",
              add("materials", {{"name", jsonText(part.name)}, {"pbrMetallicRoughness", surface}})}});
    }

    /// Of all that has gone into the buffer since the last view.
    std::string addView(std::string target) {
        const std::size_t start = std::exchange(viewed_, buffer_.size());
        return add("bufferViews", {{"buffer", "0"},
                                   {"byteOffset", std::to_string(start)},
                                   {"byteLength", std::to_string(viewed_ - start)},
                                   {"target", std::move(target)}});
    }

    std::string addVectors(std::span<const Vec3> vectors) {
        glm::vec3 least = yUp(vectors.front());
        glm::vec3 most = least;
        for (const Vec3 vector : vectors) {
            const glm::vec3 stored = yUp(vector);
            appendRaw(buffer_, stored);
            least = glm::min(least, stored);
            most = glm::max(most, stored);
        }
        return add("accessors", {{"bufferView", addView(arrayBuffer)},
                                 {"componentType", floatType},
                                 {"count", std::to_string(vectors.size())},
                                 {"type", jsonText("VEC3")},
                                 {"min", listJson(least)},
                                 {"max", listJson(most)}});
    }

    std::string addIndices(const MeshPart& part) {
        for (const auto& triangle : part.triangles)
            appendRaw(buffer_, triangle);
        return add("accessors", {{"bufferView", addView(elementArrayBuffer)},
                                 {"componentType", unsignedType},
                                 {"count", std::to_string(3 * part.triangles.size())},
                                 {"type", jsonText("SCALAR")}});
    }

    // glTF uses OpenGL's numbers.
    static constexpr const char* unsignedType = "5125";
    static constexpr const char* floatType = "5126";
    static constexpr const char* arrayBuffer = "34962";
    static constexpr const char* elementArrayBuffer = "34963";

    std::map<std::string_view, std::vector<std::string>> lists_;
    std::string buffer_;
    std::size_t viewed_ = 0;
};

/// In the level's own units, as its file has them.
std::string itemExtras(const Item& item) {
    const ItemType& type = itemType(item.kind);
    std::vector<JsonMember> extras{{"kind", jsonText(type.name)}};
    for (const ItemField& field : type.fields)
        extras.push_back({field.name, jsonNumber(item.*field.value)});
    if (!item.patrol.empty())
        extras.push_back({"patrol", jsonArrayOf(item.patrol, pointJson)});
    return jsonObject(extras);
}

std::string encodeGlb(const Level& level, const BoardModel& model) {
    const double metresPerUnit = model.size.mmPerUnit * metresPerMm;
    const double radius = model.size.ballMm / 2 * metresPerMm;
    Document document;
    std::vector<std::string> nodes;
    const auto addNode = [&](const std::string& name, Vec2 place, std::vector<JsonMember> members) {
        members.insert(members.begin(), {{"name", jsonText(name)},
                                         {"translation", listJson(yUp({place * metresPerUnit, 0}))}});
        nodes.push_back(document.add("nodes", members));
    };
    const auto addSphere = [&](const std::string& name, MeshMaterial material, Vec3 radii) {
        return document.addMesh(name, std::array{sphere(name, material, radii)});
    };

    addNode("board", {0, 0},
            {{"mesh", document.addMesh("board", model.mesh.parts)},
             {"extras", jsonObject({{"metres_per_unit", jsonNumber(metresPerUnit)}})}});
    const std::string marble =
        document.add("nodes", {{"name", jsonText("marble")},
                               {"translation", listJson({0, radius, 0})},
                               {"mesh", addSphere("marble", {Vec3(0.8), 1, 0.15}, Vec3(radius))}});
    addNode("start", level.graph().anchor(level.start), {{"children", "[" + marble + "]"}});
    const std::string goal = addSphere("goal", {{0.03, 0.45, 0.08}, 0, 0.4}, Vec3(1, 1, 0.05) * radius);
    for (std::size_t at = 0; at < level.goals.size(); ++at)
        addNode(fmt::format("goal_{}", at), level.graph().anchor(level.goals[at]), {{"mesh", goal}});
    std::map<ItemKind, int> counts;
    for (const Item& item : level.items)
        addNode(fmt::format("{}_{}", itemType(item.kind).name, counts[item.kind]++), item.position,
                {{"extras", itemExtras(item)}});

    const std::string& title = level.parameters.title;
    document.add("scenes", {{"name", jsonText(title.empty() ? "maze" : title)}, {"nodes", jsonArray(nodes)}});
    return document.bytes();
}

Result<Exported> writeGlb(const Level& level, const ExportOptions& options) {
    const Result<BoardModel> model = modelBoard(level, options, metresPerMm);
    if (!model)
        return model.failure();
    return Exported{.bytes = encodeGlb(level, *model),
                    .dimensions =
                        say("glb.dimensions"_id, "The board is {}, in {} triangles",
                            describeMm(model->solid->size() / metresPerMm), model->mesh.triangleCount()),
                    .solid = model->solid};
}

} // namespace

const Format glbFormat{
    .name = "glb", .label = "glTF scene", .extension = ".glb", .write = writeGlb, .medium = Medium::engine};

} // namespace roulis
