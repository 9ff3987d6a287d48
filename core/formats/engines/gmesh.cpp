// The board in the mesh format that Roulis loads its own models from: in board units, with z up.
#include "core/formats/engines/board_model.h"
#include "core/formats/formats.h"
#include "core/formats/workshop/board_size.h"

namespace roulis {
namespace {

Result<Exported> writeGmesh(const Level& level, const ExportOptions& options) {
    const Result<BoardModel> model = modelBoard(level, {.progress = options.progress}, 1 / defaultCellMm);
    if (!model)
        return model.failure();
    Mesh mesh;
    for (const Surface& surface : model->surfaces)
        mesh.parts.push_back(partOfSurface(surface));
    Result<std::string> bytes = meshFile(mesh);
    if (!bytes)
        return bytes.failure();
    return Exported{.bytes = std::move(*bytes),
                    .dimensions =
                        say("gmesh.dimensions"_id, "The board has {} triangles", mesh.triangleCount()),
                    .solid = model->solid};
}

} // namespace

const Format gmeshFormat{.name = "gmesh",
                         .label = "Roulis mesh",
                         .extension = ".gmesh",
                         .write = writeGmesh,
                         .medium = Medium::model,
                         .admits = admitsBoard,
                         .forms = everyForm};

} // namespace roulis
