// Drags the knots of free walls, outlines, lines and painted shapes, and bends the curves between them.
#pragma once

#include "app/editor/tools/drawing_tool.h"
#include "core/level/making/strands.h"

namespace roulis {

class ReshapeTool : public DrawingTool {
    Q_OBJECT

public:
    using DrawingTool::DrawingTool;

    void drag(std::span<const Pointer> trail) override;
    void release() override;

private:
    void begin() override;
    bool isUnderWay() const override { return !held_.empty(); }
    void abandon() override;
    void paintStroke(Glass& glass, bool pointing) override;

    std::vector<Strand>& strands();
    std::optional<Handle> handleUnderPointer();
    void addOrRemoveKnot(const Handle& handle);
    void putBack(Draft& draft);

    std::optional<std::vector<Strand>> strands_; ///< The level's, but for what the drag has done to them.
    std::vector<Handle> held_;                   ///< Knots that meet move together.
    Vec2 pressedAt_{0};
    bool moved_ = false;
};

} // namespace roulis
