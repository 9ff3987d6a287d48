// The tools that follow the hand: one draws a smooth line, and one rubs lines out.
#pragma once

#include "app/editor/tools/drawing_tool.h"

namespace roulis {

class HandTool : public DrawingTool {
    Q_OBJECT

public:
    using DrawingTool::DrawingTool;

protected:
    bool isUnderWay() const override { return !path_.empty(); }
    void abandon() override { path_.clear(); }

    /// Adds the places that are this far from the one before.
    void follow(std::span<const Pointer> trail, double spacing);
    std::vector<Vec2>& path() { return path_; }

private:
    std::vector<Vec2> path_;
};

class FreehandTool : public HandTool {
    Q_OBJECT

public:
    using HandTool::HandTool;

    void drag(std::span<const Pointer> trail) override;
    void release() override;

private:
    void begin() override { path() = {endOfStroke()}; }
    void paintStroke(Glass& glass, bool pointing) override;
    /// Only a wall or an end draws it aside: the grid would put a hook on a stroke.
    Vec2 endOfStroke();
};

class EraserTool : public HandTool {
    Q_OBJECT

public:
    using HandTool::HandTool;

    void drag(std::span<const Pointer> trail) override;
    void release() override;

private:
    void begin() override;
    void paintStroke(Glass& glass, bool pointing) override;
    double radius() const;

    double radius_ = 0; ///< Of the stroke.
};

} // namespace roulis
