#include "core/formats/engines/gltf_file.h"

#include "core/formats/workshop/little_endian.h"

#include <cstddef>
#include <cstring>

namespace roulis {
namespace {

// OpenGL's numbers, which glTF borrows.
constexpr int gltfFloat = 5126;
constexpr int gltfUnsigned = 5125;
constexpr int gltfVertices = 34962;
constexpr int gltfIndices = 34963;

/// A bare mesh has only its first member.
struct StoredVertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec2 uv;
};

std::size_t strideOf(bool isBare) {
    return isBare ? sizeof(glm::vec3) : sizeof(StoredVertex);
}

std::size_t addTo(std::vector<std::string>& list, std::string json) {
    list.push_back(std::move(json));
    return list.size() - 1;
}

std::string materialJson(const Surface& surface) {
    const MeshMaterial& look = surface.material;
    const Vec3 colour = glm::clamp(look.colour, 0.0, 1.0);
    return fmt::format(R"({{"name":{},"pbrMetallicRoughness":{{"baseColorFactor":[{},{},{},1],)"
                       R"("metallicFactor":{},"roughnessFactor":{}}},"emissiveFactor":{}}})",
                       jsonText(surface.name), colour.r, colour.g, colour.b, look.metallic, look.roughness,
                       vectorJson(glm::clamp(look.emission, 0.0, 1.0)));
}

std::string meshJsonOf(std::string_view name, std::span<const std::string> primitives) {
    return jsonObject({{"name", jsonText(name)}, {"primitives", jsonArray(primitives)}});
}

} // namespace

std::string GltfFile::addPrimitive(Surface surface, bool isBare) {
    std::size_t vertices = 0;
    std::size_t triangles = 0;
    glm::vec3 least(infinity);
    glm::vec3 most(-infinity);
    surface.trace({[&](const SurfaceVertex& vertex) {
                       least = glm::min(least, glm::vec3(yUp(vertex.position)));
                       most = glm::max(most, glm::vec3(yUp(vertex.position)));
                       ++vertices;
                   },
                   [&](const Solid::Triangle& /*triangle*/) { ++triangles; }});
    if (triangles == 0)
        return {};

    const auto addView = [&](std::size_t length, int target, std::string_view more) {
        bufferBytes_ += length;
        return addTo(views_, fmt::format(R"({{"buffer":0,"byteOffset":{},"byteLength":{},"target":{}{}}})",
                                         bufferBytes_ - length, length, target, more));
    };
    const auto addAccessor = [&](std::size_t view, std::size_t offset, std::string_view type,
                                 std::string_view more = {}) {
        const bool isIndex = type == "SCALAR";
        return std::to_string(addTo(
            accessors_,
            fmt::format(R"({{"bufferView":{},"byteOffset":{},"type":"{}","componentType":{},"count":{}{}}})",
                        view, offset, type, isIndex ? gltfUnsigned : gltfFloat,
                        isIndex ? 3 * triangles : vertices, more)));
    };
    const std::size_t verticesAt = bufferBytes_;
    const std::size_t view = addView(vertices * strideOf(isBare), gltfVertices,
                                     fmt::format(R"(,"byteStride":{})", strideOf(isBare)));
    const std::size_t trianglesAt = bufferBytes_;
    std::vector<JsonMember> attributes{
        {"POSITION", addAccessor(view, 0, "VEC3",
                                 fmt::format(R"(,"min":{},"max":{})", vectorJson(least), vectorJson(most)))}};
    std::vector<JsonMember> members{
        {"indices", addAccessor(addView(triangles * sizeof(Solid::Triangle), gltfIndices, {}), 0, "SCALAR")}};
    if (!isBare) {
        attributes.push_back({"NORMAL", addAccessor(view, offsetof(StoredVertex, normal), "VEC3")});
        attributes.push_back({"TEXCOORD_0", addAccessor(view, offsetof(StoredVertex, uv), "VEC2")});
        members.push_back({"material", std::to_string(addTo(materials_, materialJson(surface)))});
    }
    members.push_back({"attributes", jsonObject(attributes)});
    primitives_.push_back({std::move(surface), isBare, verticesAt, trianglesAt});
    return jsonObject(members);
}

std::optional<std::size_t> GltfFile::addMesh(std::string_view name, std::span<const Surface> surfaces) {
    std::vector<std::string> primitives;
    for (const Surface& surface : surfaces)
        if (std::string primitive = addPrimitive(surface, false); !primitive.empty())
            primitives.push_back(std::move(primitive));
    return primitives.empty() ? std::nullopt : std::optional(addTo(meshes_, meshJsonOf(name, primitives)));
}

std::size_t GltfFile::addBareMesh(std::string_view name, Surface surface) {
    return addTo(meshes_, meshJsonOf(name, std::array{addPrimitive(std::move(surface), true)}));
}

std::size_t GltfFile::addNode(const std::vector<JsonMember>& members) {
    return addTo(nodes_, jsonObject(members));
}

std::string GltfFile::bytes(std::string_view sceneName, std::span<const std::size_t> roots) const {
    const std::string scene =
        jsonObject({{"name", jsonText(sceneName)},
                    {"nodes", jsonArrayOf(roots, [](std::size_t node) { return std::to_string(node); })}});
    std::string json = jsonObject({{"asset", R"({"version":"2.0","generator":"Roulis"})"},
                                   {"scene", "0"},
                                   {"scenes", '[' + scene + ']'},
                                   {"nodes", jsonArray(nodes_)},
                                   {"meshes", jsonArray(meshes_)},
                                   {"materials", jsonArray(materials_)},
                                   {"accessors", jsonArray(accessors_)},
                                   {"bufferViews", jsonArray(views_)},
                                   {"buffers", fmt::format(R"([{{"byteLength":{}}}])", bufferBytes_)}});
    json.resize((json.size() + 3) / 4 * 4, ' ');

    const auto word = [](std::size_t number) { return static_cast<std::uint32_t>(number); };
    const std::size_t bufferAt = 28 + json.size();
    std::string file = "glTF";
    appendRaw(file, word(2), word(bufferAt + bufferBytes_), word(json.size()));
    file += "JSON" + json;
    appendRaw(file, word(bufferBytes_), std::array{'B', 'I', 'N', '\0'});
    file.resize(bufferAt + bufferBytes_);
    for (const Primitive& primitive : primitives_) {
        char* vertices = &file[bufferAt + primitive.verticesAt];
        char* triangles = &file[bufferAt + primitive.trianglesAt];
        const auto putVertex = [&](const SurfaceVertex& vertex) {
            // glTF's v runs down the picture.
            const StoredVertex stored{yUp(vertex.position), yUp(vertex.normal),
                                      Vec2(vertex.uv.x, 1 - vertex.uv.y)};
            std::memcpy(vertices, &stored, strideOf(primitive.isBare));
            vertices += strideOf(primitive.isBare);
        };
        const auto putTriangle = [&](const Solid::Triangle& triangle) {
            std::memcpy(triangles, triangle.data(), sizeof triangle);
            triangles += sizeof triangle;
        };
        primitive.surface.trace({putVertex, putTriangle});
    }
    return file;
}

} // namespace roulis
