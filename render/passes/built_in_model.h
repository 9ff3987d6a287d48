// The game's own models, which resources/blender/make_models.py makes.
#pragma once

#include "core/level/model/mesh.h"

namespace roulis {

/// The sizes at which the hull and the mast are modelled, in metres.
constexpr Vec3 modelHullHalfSize{5.4, 6.5, 0.6};
constexpr double modelMastRadius = 0.15;
constexpr double modelMastHeight = 6;
constexpr double modelLampHeight = 20; ///< Of the lighthouse.

/// resources/models/NAME.gmesh.
Result<Mesh> builtInModel(std::string_view name);

} // namespace roulis
