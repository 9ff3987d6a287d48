// Opening and closing walls.
#pragma once

#include "app/editor/tools/tool.h"

namespace roulis {

/// A click toggles a wall. A drag does the same to each wall that it runs along.
class WallTool : public LatticeTool {
    Q_OBJECT

public:
    using LatticeTool::LatticeTool;

    void drag(std::span<const Pointer> trail) override;
    void highlight(const Pointer& pointer, Overlay& overlay) override;

private:
    void press(const Pointer& pointer) override;
    QString label() const;

    std::optional<bool> opening_; ///< Decided by the first wall of the stroke.
};

/// A drag opens every wall that it crosses, or closes it.
class CarveTool : public LatticeTool {
    Q_OBJECT

public:
    using LatticeTool::LatticeTool;

    void drag(std::span<const Pointer> trail) override;
    void highlight(const Pointer& pointer, Overlay& overlay) override;

private:
    void press(const Pointer& pointer) override { last_ = pointer.cell; }

    CellId last_ = outside;
};

} // namespace roulis
