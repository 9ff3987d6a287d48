// Where a run begins and ends: in a cell of a plain maze, and anywhere on a drawn board.
#pragma once

#include "app/editor/tools/tool.h"

namespace roulis {

class StartTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    void drag(std::span<const Pointer> trail) override;
    void release() override;
    void highlight(const Pointer& pointer, Overlay& overlay) override;

private:
    Pointer last_;
};

/// Paints goal cells. A stroke that begins on one erases instead. On a drawn board a click adds or erases one
/// goal, and a drag moves one.
class GoalTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    void drag(std::span<const Pointer> trail) override;
    void release() override;
    void highlight(const Pointer& pointer, Overlay& overlay) override;

private:
    void press(const Pointer& pointer) override;
    bool erases(const Pointer& pointer) const;
    std::optional<Vec2> drawnGoalAt(const Pointer& pointer) const;

    bool erasing_ = false;
    Pointer first_;
    Pointer last_;
};

/// Plays the level from the place that is clicked, without editing it.
class PlayFromTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    void drag(std::span<const Pointer> trail) override { last_ = trail.back(); }
    void release() override;
    void highlight(const Pointer& pointer, Overlay& overlay) override;

signals:
    void playRequested(std::shared_ptr<const roulis::Level> level);

private:
    Pointer last_;
};

} // namespace roulis
