// The board and its lid as solids. Each is checked, so a broken one never reaches a file.
#pragma once

#include "core/shape/board_plan.h"
#include "core/shape/solid.h"

namespace roulis {

constexpr double lidGapMm = 5;

struct BoardSolids {
    Solid board; ///< Its underside is at z = 0, and x and y are the level's.
    Solid lid;   ///< Beside the board, to the east. Empty if the board has no screws.
    std::size_t screws = 0;
};

/// The plan that buildSolids() works from.
Result<BoardPlan> planSolids(const Level& level, const BoardSize& size, double unitsPerMm);

/// `unitsPerMm` is 1 for a file in millimetres, and 0.001 for one in metres.
Result<BoardSolids> buildSolids(const Level& level, const BoardSize& size, double unitsPerMm,
                                Progress* progress);

} // namespace roulis
