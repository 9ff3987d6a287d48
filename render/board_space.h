// From a point of a level's plan to where it is drawn, for whatever is drawn or written over the board.
#pragma once

#include "core/level/model/level.h"

namespace roulis {

/// In the board's frame, this far above the floor.
inline Vec3 inBoardSpace(const Level& /*level*/, Vec2 plan, double height = 0) {
    return {plan, height};
}

} // namespace roulis
