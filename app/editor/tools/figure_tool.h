// Lines, arcs, boxes and circles. Each point is given by a click, by the end of a drag, or by typing.
#pragma once

#include "app/editor/tools/drawing_tool.h"

namespace roulis {

class FigureTool : public DrawingTool {
    Q_OBJECT

public:
    enum class Shape { line, arc, box, circle };

    FigureTool(Document& document, DrawingAids& aids, Shape shape)
        : DrawingTool(document, aids), shape_(shape) {}

    void release() override;
    void highlight(const Pointer& pointer, Overlay& overlay) override;
    void setInHand(bool inHand) override;
    bool wantsKey(const QKeyEvent& event, bool withPen) const override;
    void takeKey(const QKeyEvent& event) override;

private:
    void begin() override;
    bool isUnderWay() const override { return !points_.empty(); }
    void abandon() override;
    void paintStroke(Glass& glass, bool pointing) override;

    bool isBending() const { return shape_ == Shape::arc && points_.size() == 2; }
    /// By what has been typed, or else by the pointer.
    Snap nextPoint() const;
    std::optional<Vec2> typedPoint(Vec2 pointed) const;
    /// The figure if this were its last point.
    Chain chainTo(Vec2 next) const;
    QString measureTo(Vec2 next) const;
    void addPoint(Vec2 next);
    void finish(const Chain& chain);

    Shape shape_;
    std::vector<Vec2> points_;
    std::optional<Vec2> firstPress_; ///< While the button that gave the first point is down.
    QString typed_;
    Chain foreseen_;
};

} // namespace roulis
