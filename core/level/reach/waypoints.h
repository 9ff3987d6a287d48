// The few places at which a line among obstacles may need to bend.
#pragma once

#include "core/level/reach/obstacles.h"

namespace roulis {

/// Room that is below 0 by no more than rounding is enough.
constexpr double leastRoom = -1e-9;

/// The roomiest point of each free stretch of a door.
std::vector<Vec2> doorWaypoints(const Obstacles& obstacles, const Segment& door);

/// Points of the cell round each disc and each end of a wall, and along each narrow gap between them.
std::vector<Vec2> cellWaypoints(const Obstacles& obstacles, const CellGraph& graph, CellId cell);

} // namespace roulis
