// The marker over the next place to go. When that is out of view, it waits at the edge and points the way.
#pragma once

#include "app/play/open_sea/next_step.h"
#include "render/camera.h"

#include <QWidget>

namespace roulis {

/// It places itself in its parent.
class GoalMarker : public QWidget {
    Q_OBJECT

public:
    explicit GoalMarker(QWidget* parent);

    /// It keeps out of `panels`.
    void follow(const NextStep& step, Vec3 marble, const Camera& camera, const QRegion& panels);

    /// Of unit length, with y down the screen.
    Vec2 pointing() const { return pointing_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static QString nameOf(Landmark landmark);

    Vec2 pointing_{0, 1};
};

} // namespace roulis
