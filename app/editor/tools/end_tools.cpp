#include "app/editor/tools/end_tools.h"

#include "app/common/qt_text.h"
#include "app/editor/symbols.h"
#include "core/level/making/draft.h"

namespace roulis {
namespace {

void highlightMarble(const Level& level, const Pointer& pointer, Vec2 place, Overlay& overlay) {
    if (!pointer.onBoard)
        return;
    if (!level.drawn)
        highlightCell(level.graph(), pointer.cell, toolColours::point, overlay);
    overlay.ribbons.push_back(ringAround(level.drawn ? place : level.graph().anchor(pointer.cell),
                                         level.parameters.ballRadius,
                                         level.drawn ? Colour{20, 110, 235} : Colour{255, 255, 255}));
}

Result<Level> startingAt(const Level& level, Vec2 place) {
    Draft draft(level);
    draft.sketch.start = place;
    return finishDraft(std::move(draft));
}

} // namespace

void StartTool::drag(std::span<const Pointer> trail) {
    last_ = trail.back();
    if (!level().drawn && last_.onBoard)
        editMaze(tr("move the start"), [&](Level& next) { next.start = last_.cell; });
}

void StartTool::release() {
    if (level().drawn && last_.onBoard)
        document().attempt(tr("move the start"), startingAt(level(), placeFor(last_)));
}

void StartTool::highlight(const Pointer& pointer, Overlay& overlay) {
    highlightMarble(level(), pointer, placeFor(pointer), overlay);
}

std::optional<Vec2> GoalTool::drawnGoalAt(const Pointer& pointer) const {
    for (const Vec2 goal : level().sketch()->goals)
        if (distance(goal, pointer.at) < std::max(goalRadius, pointer.reach))
            return goal;
    return std::nullopt;
}

bool GoalTool::erases(const Pointer& pointer) const {
    return pointer.reversed ||
           (level().drawn ? drawnGoalAt(pointer).has_value() : level().isGoal(pointer.cell));
}

void GoalTool::press(const Pointer& pointer) {
    erasing_ = erases(pointer);
    first_ = pointer;
    Tool::press(pointer);
}

void GoalTool::drag(std::span<const Pointer> trail) {
    last_ = trail.back();
    if (level().drawn)
        return;
    editMaze(erasing_ ? tr("erase goals") : tr("paint goals"), [&](Level& next) {
        for (const Pointer& pointer : trail) {
            if (erasing_)
                std::erase(next.goals, pointer.cell);
            else if (pointer.cell != outside && !next.isGoal(pointer.cell))
                next.goals.insert(std::ranges::lower_bound(next.goals, pointer.cell), pointer.cell);
        }
    });
}

void GoalTool::release() {
    if (!level().drawn || !last_.onBoard)
        return;
    Draft draft(level());
    const std::optional<Vec2> gripped = drawnGoalAt(first_);
    const bool moves = gripped && !first_.reversed && distance(first_.at, last_.at) > last_.reach;
    if (gripped)
        std::erase(draft.sketch.goals, *gripped);
    if ((moves || !erasing_) && std::ranges::count(draft.sketch.goals, placeFor(last_)) == 0)
        draft.sketch.goals.push_back(placeFor(last_));
    document().attempt(moves      ? tr("move a goal")
                       : erasing_ ? tr("erase goals")
                                  : tr("paint goals"),
                       finishDraft(std::move(draft)));
}

void GoalTool::highlight(const Pointer& pointer, Overlay& overlay) {
    if (!level().drawn)
        return highlightChange(level().graph(), pointer.cell, pointer.pressed ? erasing_ : erases(pointer),
                               overlay);
    const std::optional<Vec2> goal = drawnGoalAt(pointer);
    if (!pointer.onBoard || (pointer.reversed && !goal))
        return;
    const Vec2 place = goal.value_or(placeFor(pointer));
    overlay.ribbons.push_back(
        ringAround(place, goalRadius, goal ? Colour{240, 70, 55} : Colour{20, 160, 90}));
    addSymbol(overlay, goal ? Symbol::cross : Symbol::plus, place);
}

void PlayFromTool::release() {
    if (!last_.onBoard)
        return;
    Result<Level> trial = level().drawn ? startingAt(level(), placeFor(last_)) : level();
    if (trial && !level().drawn && std::exchange(trial->start, last_.cell) != last_.cell)
        trial->edited = true;
    if (trial)
        emit playRequested(std::make_shared<Level>(std::move(*trial)));
    else
        emit document().refused(asSentence(trial.error()));
}

void PlayFromTool::highlight(const Pointer& pointer, Overlay& overlay) {
    highlightMarble(level(), pointer, placeFor(pointer), overlay);
}

} // namespace roulis
