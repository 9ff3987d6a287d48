// Another level of the same kind, for a controller that trains on many.
#pragma once

#include "core/base/result.h"
#include "core/level/model/level.h"

namespace roulis {

/// The seed chooses the maze, the scattered items and the sea. A maze that was drawn or imported, or that has
/// items or props placed by hand, keeps its walls, so there it chooses only the sea.
Result<Level> reseeded(Level level, std::uint64_t seed);

} // namespace roulis
