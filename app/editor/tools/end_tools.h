// Where a run begins and ends.
#pragma once

#include "app/editor/tools/tool.h"

namespace roulis {

class StartTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    void drag(std::span<const Pointer> trail) override;
    void highlight(const Pointer& pointer, Overlay& overlay) override;
};

/// Paints goal cells. A stroke that begins on one erases instead.
class GoalTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    void drag(std::span<const Pointer> trail) override;
    void highlight(const Pointer& pointer, Overlay& overlay) override;

private:
    void press(const Pointer& pointer) override;
    bool erases(const Pointer& pointer) const { return pointer.reversed || level().isGoal(pointer.cell); }

    bool erasing_ = false;
};

/// Plays the level from the cell that is clicked, without editing it.
class PlayFromTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    void drag(std::span<const Pointer> trail) override { cell_ = trail.back().cell; }
    void release() override;
    void highlight(const Pointer& pointer, Overlay& overlay) override;

signals:
    void playRequested(std::shared_ptr<const roulis::Level> level);

private:
    CellId cell_ = outside;
};

} // namespace roulis
