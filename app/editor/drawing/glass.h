// A sheet of glass over the board view. What is drawn on it is placed on the floor, but no wall hides it, and
// its handles and labels keep their size at any zoom.
#pragma once

#include "core/level/making/scrap.h"
#include "render/camera.h"

#include <QPainter>

namespace roulis {

namespace glassColours {

constexpr QColor chosen{20, 110, 235};
constexpr QColor adding{10, 150, 80};
constexpr QColor warning{230, 40, 30};
constexpr QColor guide{150, 60, 200};

} // namespace glassColours

class Glass {
public:
    enum class Grip { knot, bend, target };

    Glass(QWidget& view, const Camera& camera);

    /// A thin line, edged in white so that it shows on any floor.
    void line(const Chain& chain, Closure closure, QColor colour, Qt::PenStyle style = Qt::SolidLine);
    /// A see-through one, whose width is in board units.
    void band(const Chain& chain, double width, QColor colour);
    void fill(const Chain& chain, QColor colour);
    /// The lines of everything in it, or if that is too much to draw, its box.
    void outline(const Scrap& scrap, QColor colour);
    void grip(Vec2 place, Grip look, QColor colour);
    void label(Vec2 place, const QString& text);
    void picture(const QImage& image, const Box& box, double opacity);

private:
    void stroke(const QPainterPath& path, QColor colour, Qt::PenStyle style);
    /// Absent if it is behind the camera or out of view.
    std::optional<QPointF> pixelOf(Vec2 place) const;

    QPainter painter_;
    QRectF view_;
    QTransform fromFloor_;
};

} // namespace roulis
