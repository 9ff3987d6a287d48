#include "app/editor/drawing/glass.h"

#include "app/common/style.h"

#include <QPainterPath>
#include <QWidget>

namespace roulis {
namespace {

constexpr double glassTolerance = 0.005;
constexpr std::size_t mostOutlinedKnots = 12'000;

void addToPath(QPainterPath& path, const Chain& chain, Closure closure) {
    QPolygonF points;
    for (const Vec2 point : flattened(chain, closure, glassTolerance))
        points += QPointF(point.x, point.y);
    path.addPolygon(points);
    if (closure == Closure::closed && !points.empty())
        path.closeSubpath();
}

QPainterPath pathOnFloor(const Chain& chain, Closure closure) {
    QPainterPath path;
    addToPath(path, chain, closure);
    return path;
}

QColor seeThrough(QColor colour) {
    colour.setAlpha(110);
    return colour;
}

} // namespace

Glass::Glass(QWidget& view, const Camera& camera) : painter_(&view), view_(view.rect()) {
    painter_.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const glm::dmat4 m =
        camera.projection(view_.width() / std::max(view_.height(), 1.0), 0.1, 10) * camera.view();
    fromFloor_ =
        QTransform(m[0].x, m[0].y, m[0].w, m[1].x, m[1].y, m[1].w, m[3].x, m[3].y, m[3].w) *
        QTransform(view_.width() / 2, 0, 0, -view_.height() / 2, view_.width() / 2, view_.height() / 2);
}

void Glass::stroke(const QPainterPath& path, QColor colour, Qt::PenStyle style) {
    const QPainterPath shown = fromFloor_.map(path);
    painter_.strokePath(shown, QPen(QColor(255, 255, 255, 190), 3.5, Qt::SolidLine, Qt::SquareCap));
    painter_.strokePath(shown, QPen(colour, 1.8, style, Qt::SquareCap));
}

void Glass::line(const Chain& chain, Closure closure, QColor colour, Qt::PenStyle style) {
    stroke(pathOnFloor(chain, closure), colour, style);
}

void Glass::band(const Chain& chain, double width, QColor colour) {
    QPainterPathStroker stroker(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    stroker.setCurveThreshold(glassTolerance);
    painter_.fillPath(fromFloor_.map(stroker.createStroke(pathOnFloor(chain, Closure::open))),
                      seeThrough(colour));
}

void Glass::fill(const Chain& chain, QColor colour) {
    painter_.fillPath(fromFloor_.map(pathOnFloor(chain, Closure::closed)), seeThrough(colour));
}

void Glass::outline(const Scrap& scrap, QColor colour) {
    std::vector<std::pair<Chain, Closure>> lines;
    std::size_t knots = 0;
    const auto add = [&](const Chain& chain, Closure closure) {
        knots += chain.size();
        if (knots <= mostOutlinedKnots)
            lines.emplace_back(chain, closure);
    };
    for (const FreeWall& wall : scrap.walls)
        add(wall.chain, Closure::open);
    for (const Item& item : scrap.items)
        add(item.shape.empty() ? circleChain(item.position, item.radius)
                               : Similarity::moveBy(item.position)(item.shape),
            Closure::closed);
    for (const FloorMark& mark : scrap.marks)
        for (const Chain& chain : mark.chains)
            add(chain, mark.closure());
    if (knots > mostOutlinedKnots)
        lines = {{boxChain(boundsOf(scrap)), Closure::closed}};
    // One path of them all would take far longer to fill than many small ones.
    for (const auto& [chain, closure] : lines)
        line(chain, closure, colour);
}

std::optional<QPointF> Glass::pixelOf(Vec2 place) const {
    const QPointF pixel = fromFloor_.map(QPointF(place.x, place.y));
    const bool ahead = fromFloor_.m13() * place.x + fromFloor_.m23() * place.y + fromFloor_.m33() > 0;
    return ahead && view_.contains(pixel) ? std::optional(pixel) : std::nullopt;
}

void Glass::grip(Vec2 place, Grip look, QColor colour) {
    const std::optional<QPointF> pixel = pixelOf(place);
    if (!pixel)
        return;
    painter_.setPen(look == Grip::target ? QPen(colour, 2) : QPen(Qt::white, 1.5));
    painter_.setBrush(look == Grip::target ? QColor(255, 255, 255, 90) : colour);
    const double radius = look == Grip::target ? 7 : 4.5;
    if (look == Grip::knot)
        painter_.drawRect(QRectF(*pixel - QPointF(4, 4), QSizeF(8, 8)));
    else
        painter_.drawEllipse(*pixel, radius, radius);
}

void Glass::label(Vec2 place, const QString& text) {
    const std::optional<QPointF> pixel = pixelOf(place);
    if (!pixel)
        return;
    QRectF box(*pixel + QPointF(14, 14), painter_.fontMetrics().size(0, text) + QSize(12, 6));
    box.moveRight(std::min(box.right(), view_.right()));
    box.moveBottom(std::min(box.bottom(), view_.bottom()));
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colours::field);
    painter_.drawRoundedRect(box, 4, 4);
    painter_.setPen(colours::text);
    painter_.drawText(box, Qt::AlignCenter, text);
}

void Glass::picture(const QImage& image, const Box& box, double opacity) {
    painter_.save();
    painter_.setOpacity(opacity);
    painter_.setTransform(
        QTransform(box.size().x / image.width(), 0, 0, -box.size().y / image.height(), box.min.x, box.max.y) *
        fromFloor_);
    painter_.drawImage(0, 0, image);
    painter_.restore();
}

} // namespace roulis
