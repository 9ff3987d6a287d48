// What joins sheets: crossings on a flat board or a weave, and drops and lifts between floors.
#pragma once

#include "app/editor/tools/tool.h"
#include "core/level/making/crossing_edits.h"

namespace roulis {

/// A click builds a bridge over a cell, or takes away the one that is there.
class CrossingTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    void highlight(const Pointer& pointer, Overlay& overlay) override;
    std::shared_ptr<const Overlay> marks() override;
    bool applies() const override;

private:
    void press(const Pointer& pointer) override;
    void survey();
    /// Of those that fit over the cell, the one that runs most nearly towards the pointer.
    std::optional<WeaveBridge> bridgeFor(const Pointer& pointer);

    std::shared_ptr<const CellGraph> surveyed_;
    std::optional<CrossingPlaces> places_;
    std::shared_ptr<const Overlay> marks_;
};

/// A click makes a link down from the floor in hand, or takes away one of its own kind. From the lowest
/// floor, a lift goes up.
class LinkTool : public Tool {
    Q_OBJECT

public:
    LinkTool(Document& document, DrawingAids& aids, LinkKind kind) : Tool(document, aids), kind_(kind) {}

    void highlight(const Pointer& pointer, Overlay& overlay) override;
    bool applies() const override { return level().graph().form() == BoardForm::floors; }

private:
    void press(const Pointer& pointer) override;
    bool removes(const Pointer& pointer) const;
    /// The upper end of the link that a click would make.
    Vec2 topFor(const Pointer& pointer) const;

    LinkKind kind_;
};

} // namespace roulis
