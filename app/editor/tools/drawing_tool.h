// What the tools that draw freely share. They show a stroke on the glass, and edit the level once it is done.
#pragma once

#include "app/editor/drawing/gap_watch.h"
#include "app/editor/tools/tool.h"

namespace roulis {

class DrawingTool : public Tool {
    Q_OBJECT

public:
    DrawingTool(Document& document, DrawingAids& aids);

    void drag(std::span<const Pointer> trail) override { pointer_ = trail.back(); }
    void highlight(const Pointer& pointer, Overlay& /*overlay*/) override { pointer_ = pointer; }
    void setInHand(bool inHand) override;
    bool holdsCamera(bool newCells) const override { return !newCells; }
    bool paints() const override { return true; }
    void paint(Glass& glass, bool pointing) final;

    /// Esc gives up a stroke that is under way.
    bool wantsKey(const QKeyEvent& event, bool withPen) const override;
    void takeKey(const QKeyEvent& event) override;

    const std::vector<Segment>& tightGaps() const { return gaps_.gaps(); }

protected:
    void press(const Pointer& pointer) final;

    virtual void begin() = 0;
    virtual bool isUnderWay() const = 0;
    /// Forgets the stroke. It is also called whenever the level changes.
    virtual void abandon() = 0;
    virtual void paintStroke(Glass& glass, bool pointing) = 0;

    /// As it was last seen.
    const Pointer& pointer() const { return pointer_; }
    /// Where the pointer is taken to be.
    Snap snapped(std::span<const Vec2> drawn = {}) const;
    GapWatch& gaps() { return gaps_; }

    // For a chain in the chosen medium, with its images.
    void showChain(Glass& glass, const Chain& chain) const;
    void foreseeChain(const Chain& chain);
    void drawChain(const Chain& chain);

private:
    Pointer pointer_;
    GapWatch gaps_;
};

} // namespace roulis
