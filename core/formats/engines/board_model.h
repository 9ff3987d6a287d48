// The board for drawing: the printable solid with normals and materials, and its floor at z = 0.
#pragma once

#include "core/formats/engines/surface.h"
#include "core/formats/format.h"
#include "core/shape/board_plan.h"

#include <glm/ext/quaternion_double.hpp>

namespace roulis {

constexpr double metresPerMm = 0.001;

constexpr MeshMaterial floorMaterial{{0.72, 0.55, 0.33}, 0, 0.55};
constexpr MeshMaterial wallMaterial{{0.3, 0.15, 0.06}, 0, 0.45};
constexpr MeshMaterial markMaterial{{0.03, 0.02, 0.015}, 0, 0.7};
constexpr MeshMaterial marbleMaterial{Vec3(0.8), 1, 0.15};
constexpr MeshMaterial goalMaterial{{0.03, 0.45, 0.08}, 0, 0.4};

struct BoardModel {
    std::vector<Surface> surfaces;      ///< "floor" and "walls", and "marks" if any show.
    std::shared_ptr<const Solid> solid; ///< Its underside is at z = 0.
    BoardSize size;
    Phrases warnings;
};

/// `unitsPerMm` is metresPerMm for a model in metres.
Result<BoardModel> modelBoard(const Level& level, ExportOptions options, double unitsPerMm);

/// The file of a model in metres, with its size, its warnings and its preview.
Exported modelExport(const BoardModel& model, std::string bytes);

/// Round the origin.
Surface marbleSurface(double radius);
/// A low dome round the origin.
Surface goalSurface(double radius);

glm::dquat turnOfProp(const Prop& prop);

} // namespace roulis
