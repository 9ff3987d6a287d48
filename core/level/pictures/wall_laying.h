// Makes a perfect maze of any lines that lie roughly a passage apart.
#pragma once

#include "core/level/pictures/easel.h"
#include "core/level/pictures/wall_web.h"
#include "core/math/random.h"

namespace roulis {

/// Builds walls along the traces wherever there is room, with doors in them. Then it joins them to each other
/// and to the frame, by short walls across the passages, until they form a tree.
WallWeb layWalls(const Easel& easel, std::span<const Trace> traces, double passagesBetweenDoors,
                 Random& random);

} // namespace roulis
