// Wavefront OBJ, in metres with +Y up. It has no empty objects, so the items' places are comments.
#include "core/formats/engines/board_model.h"
#include "core/formats/engines/markers.h"
#include "core/formats/formats.h"
#include "core/formats/markup.h"
#include "core/formats/workshop/board_size.h"

namespace roulis {
namespace {

/// As text, a cell takes several times the bytes that it does in a glb.
constexpr std::uint64_t mostObjCells = 100'000;
constexpr std::string_view materialsName = "roulis.mtl";

/// Every level has the same ones, so that one file serves a folder.
Companion objMaterials() {
    std::string text;
    for (const auto& [name, look] : {std::pair("floor", floorMaterial),
                                     {"walls", wallMaterial},
                                     {"marks", markMaterial},
                                     {"marble", marbleMaterial},
                                     {"goal", goalMaterial},
                                     {"prop", MeshMaterial()}})
        text += fmt::format("newmtl {}\nKd {} {} {}\n", name, look.colour.r, look.colour.g, look.colour.b);
    return {std::string(materialsName), std::move(text)};
}

class ObjText {
public:
    template <class... Values>
    void line(std::string_view keyword, const Values&... values) {
        text_ += keyword;
        ((text_ += fmt::format(" {}", values)), ...);
        text_ += '\n';
    }

    /// A backslash at the end of a line would join the next one to it.
    void comment(std::string_view key, std::string_view words) {
        line("#", key, plainLine(words) + (words.ends_with('\\') ? " ." : ""));
    }

    void add(const Surface& surface, std::string_view material, Vec3 place = Vec3(0),
             const glm::dquat& turn = {1, 0, 0, 0}, double scale = 1) {
        line("usemtl", material);
        const std::size_t first = vertices_ + 1;
        const auto putVertex = [&](const SurfaceVertex& vertex) {
            const glm::vec3 position = yUp(place + turn * vertex.position * scale);
            const glm::vec3 normal = glm::round(yUp(turn * vertex.normal) * 1e4) / 1e4 + 0.0;
            const glm::vec2 uv = glm::round(vertex.uv * 1e4) / 1e4 + 0.0;
            line("v", position.x, position.y, position.z);
            line("vt", uv.x, uv.y);
            line("vn", normal.x, normal.y, normal.z);
            ++vertices_;
        };
        const auto putTriangle = [&](const Solid::Triangle& triangle) {
            const auto corner = [&](int at) { return fmt::format("{0}/{0}/{0}", first + triangle[at]); };
            line("f", corner(0), corner(1), corner(2));
        };
        surface.trace({putVertex, putTriangle});
    }

    std::string take() { return std::move(text_); }

private:
    std::string text_;
    std::size_t vertices_ = 0;
};

Result<void> admitsObj(const MazeExtent& extent, const ExportOptions& /*options*/) {
    if (extent.cells > mostObjCells)
        return fail("obj.too-many-cells"_id,
                    "an OBJ file has at most {} cells, and this level has {}; glb holds more", mostObjCells,
                    describeCells(extent));
    return {};
}

Result<Exported> writeObj(const Level& level, const ExportOptions& options) {
    if (const Result<void> admitted = admitsObj(extentOf(level), options); !admitted)
        return admitted.failure();
    const Result<BoardModel> model = modelBoard(level, options, metresPerMm);
    if (!model)
        return model.failure();
    const double metresPerUnit = model->size.mmPerUnit * metresPerMm;
    const double radius = model->size.ballMm / 2 * metresPerMm;
    ObjText obj;
    if (!level.parameters.title.empty())
        obj.comment("title", level.parameters.title);
    obj.line("mtllib", materialsName);
    obj.line("o", "board");
    for (const Surface& surface : model->surfaces)
        obj.add(surface, surface.name);
    for (const Marker& marker : markersOf(level)) {
        const Vec3 place = marker.pose.position * metresPerUnit;
        const glm::vec3 shown = yUp(place);
        obj.line("#", marker.name, shown.x, shown.y, shown.z, markerJson(marker));
        if (marker.kind != startKind && marker.kind != goalKind)
            continue;
        obj.line("o", marker.name);
        if (marker.kind == startKind)
            obj.add(marbleSurface(radius), "marble", place + marker.pose.rotation * Vec3(0, 0, radius));
        else
            obj.add(goalSurface(radius), "goal", place, marker.pose.rotation);
    }
    for (const Prop& prop : level.props) {
        obj.comment("name", prop.name);
        obj.line("o", fmt::format("prop_{}", &prop - level.props.data()));
        for (const MeshPart& part : prop.mesh->parts)
            obj.add(surfaceOfPart(part), "prop", prop.position * metresPerUnit, turnOfProp(prop),
                    prop.scale * metresPerUnit);
    }
    Exported exported = modelExport(*model, obj.take());
    exported.companions.push_back(objMaterials());
    return exported;
}

} // namespace

const Format objFormat{.name = "obj",
                       .label = "OBJ model",
                       .extension = ".obj",
                       .write = writeObj,
                       .medium = Medium::engine,
                       .admits = admitsObj,
                       .forms = everyForm};

} // namespace roulis
