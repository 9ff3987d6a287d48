// What both forms of a mesh refuse: the gmesh file, and the JSON inside a level.
#pragma once

#include "core/base/result.h"

namespace roulis {

constexpr double maxMeshEmission = 1000;

Result<void> checkMeshSize(std::size_t parts, std::size_t triangles);

} // namespace roulis
