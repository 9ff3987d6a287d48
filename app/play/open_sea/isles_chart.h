// The chart of the open sea, small to show the way ahead, or large to show it all. It is turned so that the
// wind, and with it the string of islands, runs from left to right.
#pragma once

#include "app/play/open_sea/next_step.h"

#include <QWidget>

namespace roulis {

/// It places itself in its parent.
class IslesChart : public QWidget {
    Q_OBJECT

public:
    explicit IslesChart(QWidget* parent);

    void setLarge(bool large);
    bool isLarge() const { return large_; }

    /// `looking` is the camera's heading, and `seconds` the time since the last call.
    void follow(const World& world, std::size_t seat, const NextStep& step, Vec2 looking, double seconds);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Draws each island from above.
    void survey();
    /// From the sea's frame to the chart's, which is in metres too.
    Vec2 turned(Vec2 vector) const;
    QPointF onChart(Vec2 vector) const;
    Box wantedView() const;
    QPointF pointOf(Vec2 place) const;
    void paintLand(QPainter& painter) const;
    void paintWay(QPainter& painter) const;
    void paintLandmarks(QPainter& painter) const;
    void paintCrew(QPainter& painter) const;
    void paintMargins(QPainter& painter) const;

    bool large_ = false;
    std::optional<World> world_;
    std::size_t seat_ = 0;
    NextStep step_;
    Vec2 looking_{0, 1};
    std::vector<QImage> land_; ///< For each island, at a pixel to the metre.
    Vec2 middle_{0};
    double metresPerPixel_ = 0; ///< 0 until the view has been chosen.
    double secondsSinceDrawn_ = 0;
};

} // namespace roulis
