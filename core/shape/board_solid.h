// The board, its lid and its tray as solids. Each is checked, so a broken one never reaches a file.
#pragma once

#include "core/shape/board_plan.h"
#include "core/shape/board_relief.h"
#include "core/shape/solid.h"

#include <array>

namespace roulis {

/// Between parts that are printed side by side.
constexpr double lidGapMm = 5;

/// The parts of a board that is printed in several colours. They meet, and do not overlap.
enum class BoardPart { floor, walls, marks, solution };

struct BoardSolids {
    Solid board; ///< Its underside is at z = 0, and x and y are the level's. Empty if it is in `parts`.
    Solid lid;   ///< Beside the board, to the east. Empty if it takes no printed lid.
    std::size_t screws = 0;
    Solid tray = {};                 ///< Beside the board, to the north. Empty unless it was asked for.
    std::array<Solid, 4> parts = {}; ///< By BoardPart. Any may be empty.
    ReliefRoom reliefRoom = {};
};

/// The plan that buildSolids() works from. `unitsPerMm` is 1 for a file in millimetres, and 0.001 for one in
/// metres, which can have no lid without screws and no tray.
Result<BoardPlan> planSolids(const Level& level, const BoardSize& size, double unitsPerMm,
                             Fittings fittings = {});

Result<BoardSolids> buildSolids(const BoardPlan& plan, double unitsPerMm, Progress* progress);
/// With no fittings.
Result<BoardSolids> buildSolids(const Level& level, const BoardSize& size, double unitsPerMm,
                                Progress* progress);

} // namespace roulis
