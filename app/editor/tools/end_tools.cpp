#include "app/editor/tools/end_tools.h"

namespace roulis {
namespace {

void highlightMarble(const Level& level, CellId cell, Overlay& overlay) {
    if (cell == outside)
        return;
    highlightCell(level.graph(), cell, toolColours::point, overlay);
    overlay.ribbons.push_back(
        ringAround(level.graph().anchor(cell), level.parameters.ballRadius, {255, 255, 255}));
}

} // namespace

void StartTool::drag(std::span<const Pointer> trail) {
    if (trail.back().cell != outside)
        editMaze(tr("move the start"), [&](Level& next) { next.start = trail.back().cell; });
}

void StartTool::highlight(const Pointer& pointer, Overlay& overlay) {
    highlightMarble(level(), pointer.cell, overlay);
}

void GoalTool::press(const Pointer& pointer) {
    erasing_ = erases(pointer);
    Tool::press(pointer);
}

void GoalTool::drag(std::span<const Pointer> trail) {
    editMaze(erasing_ ? tr("erase goals") : tr("paint goals"), [&](Level& next) {
        for (const Pointer& pointer : trail) {
            if (erasing_)
                std::erase(next.goals, pointer.cell);
            else if (pointer.cell != outside && !next.isGoal(pointer.cell))
                next.goals.insert(std::ranges::lower_bound(next.goals, pointer.cell), pointer.cell);
        }
    });
}

void GoalTool::highlight(const Pointer& pointer, Overlay& overlay) {
    highlightChange(level().graph(), pointer.cell, pointer.pressed ? erasing_ : erases(pointer), overlay);
}

void PlayFromTool::release() {
    if (cell_ == outside)
        return;
    auto trial = std::make_shared<Level>(level());
    trial->start = cell_;
    trial->edited = trial->edited || cell_ != level().start;
    emit playRequested(trial);
}

void PlayFromTool::highlight(const Pointer& pointer, Overlay& overlay) {
    highlightMarble(level(), pointer.cell, overlay);
}

} // namespace roulis
