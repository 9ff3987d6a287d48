// How wide the places are that a real marble has to pass.
#pragma once

#include "core/level/model/level.h"

#include <vector>

namespace roulis {

struct BoardGap {
    Vec2 at;
    double width; ///< Between the walls' centre lines, less their extra width, in board units.
};

/// The room at the start and in each door. A drawn board may have slits that are meant for no marble, so
/// there it is each narrow place on the route. None is given as wider than twice `reach`.
std::vector<BoardGap> measureGaps(const Level& level, double reach);

} // namespace roulis
