// Taking the wall off the outline or the rail off a bridge, and putting it back.
#pragma once

#include "app/editor/tools/tool.h"

namespace roulis {

/// A click toggles the nearest. A drag does the same to each that it runs along.
class OpenEdgeTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    void drag(std::span<const Pointer> trail) override;
    void highlight(const Pointer& pointer, Overlay& overlay) override;
    bool applies() const override { return level().graph().form() != BoardForm::cube; }

private:
    void press(const Pointer& pointer) override;
    /// Of the level's own graph, which on a drawn board is not the lattice.
    std::optional<EdgeId> edgeNear(const Pointer& pointer);

    std::optional<CellLocator> cells_;
    std::optional<bool> opening_; ///< Decided by the first edge of the stroke.
};

} // namespace roulis
