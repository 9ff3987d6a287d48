// The board for drawing: the printable solid with normals and materials, and its floor at z = 0.
#pragma once

#include "core/formats/format.h"
#include "core/level/model/mesh.h"
#include "core/shape/board_plan.h"

namespace roulis {

struct BoardModel {
    Mesh mesh; ///< The parts "floor" and "walls", and "marks" if any show.
    std::shared_ptr<const Solid> solid;
    BoardSize size;
};

/// `unitsPerMm` is 0.001 for a model in metres.
Result<BoardModel> modelBoard(const Level& level, ExportOptions options, double unitsPerMm);

} // namespace roulis
