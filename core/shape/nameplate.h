// The title of a real board, on a plate that widens its frame to the south or the north.
#pragma once

#include "core/shape/board_plan.h"

namespace roulis {

/// Empty if the board has no title.
struct Nameplate {
    Rings plate; ///< It overlaps the board.
    Rings letters;
    double letterHeightMm = 0;
};

Nameplate nameplateOf(const BoardPlan& plan, double growthMm = 0);

} // namespace roulis
