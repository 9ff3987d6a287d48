// Swells the walls where the picture is dark, as an engraver swells a line.
#pragma once

#include "core/level/pictures/easel.h"
#include "core/level/pictures/wall_web.h"

namespace roulis {

/// For each post, the extra width on each side at which the walls cover this share of the floor, or as much
/// of it as leaves the marble room to pass.
std::vector<double> weighWalls(WallWeb& web, const Easel& easel, ByShade cover);

} // namespace roulis
