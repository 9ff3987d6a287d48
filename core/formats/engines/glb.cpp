// Binary glTF 2.0, in metres with +Y up: the board, its props, and a named node for each marker.
#include "core/formats/engines/board_model.h"
#include "core/formats/engines/gltf_file.h"
#include "core/formats/engines/markers.h"
#include "core/formats/formats.h"
#include "core/formats/workshop/board_size.h"

#include <map>

namespace roulis {
namespace {

/// Godot makes a static body of a node whose name ends so, and does not draw it.
constexpr std::string_view colliderEnding = "-colonly";

class GlbScene {
public:
    GlbScene(const BoardModel& model, bool hasColliders)
        : model_(model), metresPerUnit_(model.size.mmPerUnit * metresPerMm), hasColliders_(hasColliders) {}

    void addBoard() {
        addRoot("board", Vec3(0),
                {meshMember(*file_.addMesh("board", model_.surfaces)),
                 {"extras", jsonObject({{"metres_per_unit", jsonNumber(metresPerUnit_)}})}});
        if (!hasColliders_)
            return;
        const auto welded = [solid = model_.solid,
                             drop = Vec3(0, 0, static_cast<float>(model_.size.floorMm * metresPerMm))](
                                const SurfaceSink& sink) {
            for (const glm::vec3 vertex : solid->vertices)
                sink.vertex({Vec3(vertex) - drop, {}, {}});
            for (const Solid::Triangle& triangle : solid->triangles)
                sink.triangle(triangle);
        };
        roots_.push_back(addCollider("board", file_.addBareMesh("collider", {{}, {}, welded})));
    }

    void addMarkers(std::span<const Marker> markers) {
        const double radius = model_.size.ballMm / 2 * metresPerMm;
        const std::size_t marble =
            file_.addNode({{"name", jsonText("marble")},
                           {"translation", vectorJson({0, radius, 0})},
                           meshMember(*file_.addMesh("marble", std::array{marbleSurface(radius)}))});
        const std::size_t goal = *file_.addMesh("goal", std::array{goalSurface(radius)});
        for (const Marker& marker : markers) {
            std::vector<JsonMember> members{{"extras", markerJson(marker)}};
            if (marker.kind == startKind)
                members.push_back(childMember(marble));
            else if (marker.kind == goalKind)
                members.push_back(meshMember(goal));
            if (marker.pose.rotation.w != 1)
                members.push_back(rotationMember(marker.pose.rotation));
            addRoot(marker.name, marker.pose.position, std::move(members));
        }
    }

    /// The user's name for a prop is only in its extras, since engines act on the endings of nodes' names.
    void addProps(std::span<const Prop> props) {
        std::map<const Mesh*, std::optional<std::size_t>> meshes;
        for (const Prop& prop : props) {
            const std::string name = fmt::format("prop_{}", &prop - props.data());
            const auto [mesh, isNew] = meshes.try_emplace(prop.mesh.get());
            if (isNew) {
                std::vector<Surface> surfaces;
                for (const MeshPart& part : prop.mesh->parts)
                    surfaces.push_back(surfaceOfPart(part));
                mesh->second = file_.addMesh(name, surfaces);
            }
            if (!mesh->second)
                continue;
            std::vector<JsonMember> members{
                meshMember(*mesh->second),
                rotationMember(turnOfProp(prop)),
                {"scale", vectorJson(Vec3(prop.scale * metresPerUnit_))},
                {"extras", jsonObject({{"kind", jsonText("prop")}, {"name", jsonText(prop.name)}})}};
            if (hasColliders_)
                members.push_back(childMember(addCollider(name, *mesh->second)));
            addRoot(name, prop.position, std::move(members));
        }
    }

    std::string bytes(const std::string& title) const {
        return file_.bytes(title.empty() ? "maze" : title, roots_);
    }

private:
    static JsonMember rotationMember(const Rotation& turn) {
        const Vec3 axis = yUp({turn.x, turn.y, turn.z});
        return {"rotation", jsonArrayOf(std::array{axis.x, axis.y, axis.z, turn.w}, jsonNumber)};
    }
    static JsonMember meshMember(std::size_t mesh) { return {"mesh", std::to_string(mesh)}; }
    static JsonMember childMember(std::size_t node) { return {"children", fmt::format("[{}]", node)}; }

    std::size_t addCollider(std::string_view owner, std::size_t mesh) {
        return file_.addNode({{"name", jsonText(fmt::format("{}_collider{}", owner, colliderEnding))},
                              meshMember(mesh),
                              {"extras", jsonObject({{"kind", jsonText("collider")}})}});
    }

    void addRoot(std::string_view name, Vec3 place, std::vector<JsonMember> members) {
        members.insert(members.begin(),
                       {{"name", jsonText(name)}, {"translation", vectorJson(yUp(place * metresPerUnit_))}});
        roots_.push_back(file_.addNode(members));
    }

    const BoardModel& model_;
    double metresPerUnit_;
    bool hasColliders_;
    GltfFile file_;
    std::vector<std::size_t> roots_;
};

Result<Exported> writeGlb(const Level& level, const ExportOptions& options) {
    const Result<BoardModel> model = modelBoard(level, options, metresPerMm);
    if (!model)
        return model.failure();
    GlbScene scene(*model, options.colliders);
    scene.addBoard();
    scene.addMarkers(markersOf(level));
    scene.addProps(level.props);
    return modelExport(*model, scene.bytes(level.parameters.title));
}

} // namespace

const Format glbFormat{.name = "glb",
                       .label = "glTF scene",
                       .extension = ".glb",
                       .write = writeGlb,
                       .medium = Medium::engine,
                       .admits = admitsBoard,
                       .forms = everyForm};

} // namespace roulis
