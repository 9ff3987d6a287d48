// Binary glTF 2.0, in metres with +Y up: the board, and a named node for the start, each goal and each item.
#include "core/formats/drawing.h"
#include "core/formats/formats.h"
#include "core/formats/workshop/board_model.h"
#include "core/formats/workshop/little_endian.h"
#include "core/level/items/item_table.h"
#include "core/shape/solid.h"

#include <tiny_gltf.h>

#include <map>
#include <numbers>
#include <sstream>
#include <utility>

namespace roulis {
namespace {

constexpr double metresPerMm = 0.001;

/// A quarter turn about x, so that north is -Z and nothing is mirrored.
Vec3 yUp(Vec3 point) {
    return {point.x, point.z, -point.y};
}

std::vector<double> componentsOf(Vec3 v) {
    v += 0.0; // Adding zero turns -0 into 0.
    return {v.x, v.y, v.z};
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

/// glTF refers to everything by its position in a list.
template <class Element>
int addTo(std::vector<Element>& list, Element element) {
    list.push_back(std::move(element));
    return static_cast<int>(list.size()) - 1;
}

/// Describes what has gone into the buffer since the last accessor.
int addAccessor(tinygltf::Model& gltf, int target, tinygltf::Accessor accessor) {
    tinygltf::BufferView view;
    view.buffer = 0;
    view.target = target;
    if (!gltf.bufferViews.empty())
        view.byteOffset = gltf.bufferViews.back().byteOffset + gltf.bufferViews.back().byteLength;
    view.byteLength = gltf.buffers[0].data.size() - view.byteOffset;
    accessor.bufferView = addTo(gltf.bufferViews, std::move(view));
    return addTo(gltf.accessors, std::move(accessor));
}

int addVectors(tinygltf::Model& gltf, std::span<const Vec3> vectors) {
    glm::vec3 least = yUp(vectors.front());
    glm::vec3 most = least;
    for (const Vec3 vector : vectors) {
        const glm::vec3 stored = yUp(vector);
        appendRaw(gltf.buffers[0].data, stored);
        least = glm::min(least, stored);
        most = glm::max(most, stored);
    }
    tinygltf::Accessor accessor;
    accessor.componentType = TINYGLTF_COMPONENT_TYPE_FLOAT;
    accessor.type = TINYGLTF_TYPE_VEC3;
    accessor.count = vectors.size();
    accessor.minValues = componentsOf(least);
    accessor.maxValues = componentsOf(most);
    return addAccessor(gltf, TINYGLTF_TARGET_ARRAY_BUFFER, std::move(accessor));
}

int addIndices(tinygltf::Model& gltf, const MeshPart& part) {
    for (const auto& triangle : part.triangles)
        appendRaw(gltf.buffers[0].data, triangle);
    tinygltf::Accessor accessor;
    accessor.componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    accessor.type = TINYGLTF_TYPE_SCALAR;
    accessor.count = 3 * part.triangles.size();
    return addAccessor(gltf, TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER, std::move(accessor));
}

int addMaterial(tinygltf::Model& gltf, const MeshPart& part) {
    const MeshMaterial& look = part.material;
    tinygltf::Material material;
    material.name = part.name;
    material.pbrMetallicRoughness.baseColorFactor = {look.colour.r, look.colour.g, look.colour.b, 1};
    material.pbrMetallicRoughness.metallicFactor = look.metallic;
    material.pbrMetallicRoughness.roughnessFactor = look.roughness;
    return addTo(gltf.materials, std::move(material));
}

int addMesh(tinygltf::Model& gltf, std::string name, std::span<const MeshPart> parts) {
    tinygltf::Mesh mesh;
    mesh.name = std::move(name);
    for (const MeshPart& part : parts) {
        if (part.triangles.empty())
            continue;
        tinygltf::Primitive& primitive = mesh.primitives.emplace_back();
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
        primitive.attributes["POSITION"] = addVectors(gltf, part.positions);
        primitive.attributes["NORMAL"] = addVectors(gltf, part.normals);
        primitive.indices = addIndices(gltf, part);
        primitive.material = addMaterial(gltf, part);
    }
    return addTo(gltf.meshes, std::move(mesh));
}

int addSphere(tinygltf::Model& gltf, const std::string& name, MeshMaterial material, Vec3 radii) {
    return addMesh(gltf, name, std::array{sphere(name, material, radii)});
}

/// In the level's own units, as its file has them.
tinygltf::Value itemExtras(const Item& item) {
    using tinygltf::Value;
    const ItemType& type = itemType(item.kind);
    Value::Object extras{{"kind", Value(std::string(type.name))}};
    for (const ItemField& field : type.fields)
        extras.emplace(field.name, Value(item.*field.value));
    Value::Array patrol;
    for (const Vec2 point : item.patrol)
        patrol.emplace_back(Value::Array{Value(point.x), Value(point.y)});
    if (!patrol.empty())
        extras.emplace("patrol", Value(std::move(patrol)));
    Value::Array shape;
    for (const Knot& knot : item.shape)
        shape.emplace_back(Value::Array{Value(knot.at.x), Value(knot.at.y), Value(knot.bulge)});
    if (!shape.empty())
        extras.emplace("shape", Value(std::move(shape)));
    if (item.number != 0)
        extras.emplace("number", Value(item.number));
    return Value(std::move(extras));
}

/// Frees the board's mesh as soon as it is in the buffer, which the library will copy twice.
tinygltf::Model gltfOf(const Level& level, const BoardSize& size, Mesh mesh) {
    const double metresPerUnit = size.mmPerUnit * metresPerMm;
    const double radius = size.ballMm / 2 * metresPerMm;
    tinygltf::Model gltf;
    gltf.asset.generator = "Roulis";
    gltf.buffers.emplace_back();
    tinygltf::Scene scene;
    scene.name = level.parameters.title.empty() ? "maze" : validUtf8(level.parameters.title);
    const auto addNode = [&](std::string name, Vec2 place) -> tinygltf::Node& {
        scene.nodes.push_back(addTo(gltf.nodes, {}));
        tinygltf::Node& node = gltf.nodes.back();
        node.name = std::move(name);
        node.translation = componentsOf(yUp({place * metresPerUnit, 0}));
        return node;
    };

    tinygltf::Node& board = addNode("board", {0, 0});
    board.mesh = addMesh(gltf, "board", std::exchange(mesh, {}).parts);
    board.extras =
        tinygltf::Value(tinygltf::Value::Object{{"metres_per_unit", tinygltf::Value(metresPerUnit)}});

    tinygltf::Node marble;
    marble.name = "marble";
    marble.translation = {0, radius, 0};
    marble.mesh = addSphere(gltf, "marble", {Vec3(0.8), 1, 0.15}, Vec3(radius));
    const int child = addTo(gltf.nodes, std::move(marble));
    addNode("start", startPoint(level)).children = {child};

    const int goal = addSphere(gltf, "goal", {{0.03, 0.45, 0.08}, 0, 0.4}, Vec3(1, 1, 0.05) * radius);
    const std::vector<Vec2> goals = goalPoints(level);
    for (std::size_t at = 0; at < goals.size(); ++at)
        addNode(fmt::format("goal_{}", at), goals[at]).mesh = goal;
    std::map<ItemKind, int> counts;
    for (const Item& item : level.items)
        addNode(fmt::format("{}_{}", itemType(item.kind).name, counts[item.kind]++), item.position).extras =
            itemExtras(item);

    gltf.defaultScene = addTo(gltf.scenes, std::move(scene));
    return gltf;
}

std::string glbBytes(const tinygltf::Model& gltf) {
    // A stream that had to grow would hold the file twice. The second term is room for the JSON.
    std::string room;
    room.reserve(gltf.buffers[0].data.size() + 1024 * (gltf.nodes.size() + gltf.accessors.size()));
    std::ostringstream file(std::move(room));
    file.exceptions(std::ios::badbit); // Otherwise running out of memory would only cut the file short.
    tinygltf::TinyGLTF().WriteGltfSceneToStream(&gltf, file, /*prettyPrint=*/false, /*writeBinary=*/true);
    return std::move(file).str();
}

Result<Exported> writeGlb(const Level& level, const ExportOptions& options) {
    Result<BoardModel> model = modelBoard(level, options, metresPerMm);
    if (!model)
        return model.failure();
    const std::size_t triangles = model->mesh.triangleCount();
    return Exported{.bytes = glbBytes(gltfOf(level, model->size, std::move(model->mesh))),
                    .dimensions = say("glb.dimensions"_id, "The board is {}, in {} triangles",
                                      describeMm(model->solid->size() / metresPerMm), triangles),
                    .solid = model->solid};
}

} // namespace

const Format glbFormat{
    .name = "glb", .label = "glTF scene", .extension = ".glb", .write = writeGlb, .medium = Medium::engine};

} // namespace roulis
