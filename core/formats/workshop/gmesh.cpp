// The board in the mesh format that Roulis loads its own models from: in board units, with z up.
#include "core/formats/formats.h"
#include "core/formats/workshop/board_model.h"

namespace roulis {
namespace {

Result<Exported> writeGmesh(const Level& level, const ExportOptions& options) {
    const Result<BoardModel> model = modelBoard(level, {.progress = options.progress}, 1 / defaultCellMm);
    if (!model)
        return model.failure();
    Result<std::string> bytes = meshFile(model->mesh);
    if (!bytes)
        return bytes.failure();
    return Exported{.bytes = std::move(*bytes),
                    .dimensions =
                        say("gmesh.dimensions"_id, "The board has {} triangles", model->mesh.triangleCount()),
                    .solid = model->solid};
}

} // namespace

const Format gmeshFormat{.name = "gmesh",
                         .label = "Roulis mesh",
                         .extension = ".gmesh",
                         .write = writeGmesh,
                         .medium = Medium::model};

} // namespace roulis
