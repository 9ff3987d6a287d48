// A board as the sheets that are in view. Each is drawn as if it were a flat board of its own, on a stage
// that has the eye, the light and the marbles in the plan, so the passes need not know how it is folded.
#pragma once

#include "render/passes/board_pass.h"
#include "render/passes/marble_pass.h"

#include <deque>

namespace roulis {

struct StagedSheet {
    std::unique_ptr<Frame> frame; ///< The stage's, unless it shares that of the whole picture.
    Stage stage;
    /// Those that are drawn with it. The stage's own are those that may throw a shadow on it.
    std::vector<ShownMarble> marbles = {};
    BoardSight sight = {};
    double opacity = 1;
};

/// The nearest come first. There is at least one, and only the first can be less than opaque.
std::deque<StagedSheet> stageSheets(const Stage& whole, BoardCache& board);

/// For a stage that shows one floor of a stack.
Sheet sheetOfFloor(const CellGraph& graph, int floor);

} // namespace roulis
