// Turns rows of posts into a sketch's free walls.
#pragma once

#include "core/level/model/sketch.h"
#include "core/level/pictures/wall_web.h"

namespace roulis {

/// Arcs through the posts, without the frame. A free wall has one width, so one that swells is a row of short
/// ones. No part is wider than `extras` has it at the posts on either side.
std::vector<FreeWall> wallsAsArcs(const WallWeb& web, std::span<const double> extras);

} // namespace roulis
