#include "app/books/art/ornaments.h"

#include "app/books/settings/printers.h"
#include "core/level/making/generate.h"
#include "core/level/model/walls.h"
#include "core/shape/wall_lines.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace roulis {
namespace {

QPainterPath polygonPath(const QPolygonF& corners) {
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

double badgePitch(double heightMm) {
    return 1.12 * heightMm;
}

QPainterPath pipPath(Manner manner, QPointF centre, double radius) {
    if (manner == Manner::playful)
        return starPath(centre + QPointF(0, 0.08 * radius), radius, 5, 0.52);
    const QPolygonF bolt(
        {{0.35, -1}, {-0.68, 0.18}, {-0.08, 0.18}, {-0.35, 1}, {0.68, -0.22}, {0.08, -0.22}});
    const QPolygonF diamond({{0, -0.72}, {-0.56, 0}, {0, 0.72}, {0.56, 0}});
    return polygonPath(QTransform(radius, 0, 0, radius, centre.x(), centre.y())
                           .map(manner == Manner::bold ? bolt : diamond));
}

} // namespace

QPen roundPen(const QColor& colour, double widthMm) {
    return {colour, std::max(widthMm, thinnestLineMm), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QColor tint(const QColor& colour, double share) {
    const auto channel = [&](int value) { return 255 - qRound((255 - value) * share); };
    return {channel(colour.red()), channel(colour.green()), channel(colour.blue())};
}

QPainterPath starPath(QPointF centre, double radius, int points, double waist) {
    QPolygonF corners;
    for (int corner = 0; corner < 2 * points; ++corner) {
        const double angle = std::numbers::pi * corner / points;
        corners << centre +
                       QPointF(std::sin(angle), -std::cos(angle)) * radius * (corner % 2 == 0 ? 1 : waist);
    }
    return polygonPath(corners);
}

QPainterPath plaquePath(Manner manner, const QRectF& box) {
    if (manner != Manner::bold)
        return cardPath(manner, box, box.height() / 2);
    const QPointF slant(0.18 * box.height(), 0);
    return polygonPath(
        QPolygonF({box.topLeft() + slant, box.topRight(), box.bottomRight() - slant, box.bottomLeft()}));
}

QPainterPath cardPath(Manner manner, const QRectF& box, double cornerMm) {
    const QPointF across(cornerMm, 0);
    const QPointF down(0, cornerMm);
    if (manner == Manner::bold)
        return polygonPath(QPolygonF({box.topLeft() + across, box.topRight(), box.bottomRight() - down,
                                      box.bottomRight() - across, box.bottomLeft(), box.topLeft() + down}));
    QPainterPath path;
    const double radius = manner == Manner::playful ? cornerMm : 0;
    path.addRoundedRect(box, radius, radius);
    return path;
}

void paintArrow(QPainter& painter, const QLineF& arrow, const QColor& colour) {
    const QPointF along = arrow.p2() - arrow.p1();
    const QPointF across(-along.y(), along.x());
    const QPointF neck = arrow.pointAt(0.5);
    const QPainterPath head =
        polygonPath(QPolygonF({arrow.pointAt(0.9), neck + 0.26 * across, neck - 0.26 * across}));
    painter.setPen(roundPen(colour, 0.17 * arrow.length()));
    painter.drawLine(arrow.pointAt(0.1), neck);
    painter.setPen(roundPen(colour, 0.09 * arrow.length()));
    painter.setBrush(colour);
    painter.drawPath(head);
}

double badgeWidth(double heightMm) {
    return mostStars * badgePitch(heightMm);
}

void paintDifficulty(QPainter& painter, Manner manner, QPointF centre, double heightMm, int filled,
                     const QColor& colour) {
    for (int pip = 0; pip < mostStars; ++pip) {
        painter.setPen(roundPen(pip < filled ? colour : tint(colour, 0.5), heightMm / 14));
        painter.setBrush(pip < filled ? colour : QColor(Qt::white));
        painter.drawPath(pipPath(manner,
                                 centre + QPointF((pip - (mostStars - 1) / 2.0) * badgePitch(heightMm), 0),
                                 0.47 * heightMm));
    }
}

void paintFlourish(QPainter& painter, Manner manner, QPointF centre, double widthMm, const QColor& colour) {
    const QPointF half(widthMm / 2, 0);
    if (manner == Manner::bold) {
        const QPointF depth(0, widthMm / 36);
        painter.fillPath(plaquePath(manner, {centre - half - depth, centre + half + depth}), colour);
    } else if (manner == Manner::playful) {
        constexpr int waves = 6;
        QPainterPath wave(centre - half);
        for (int at = 0; at < waves; ++at)
            wave.quadTo(wave.currentPosition() + QPointF(0.5, at % 2 == 0 ? -0.55 : 0.55) * widthMm / waves,
                        wave.currentPosition() + QPointF(widthMm / waves, 0));
        painter.strokePath(wave, roundPen(colour, widthMm / 28));
    } else {
        painter.setPen(roundPen(colour, 0));
        painter.drawLine(centre - half, centre - 0.2 * half);
        painter.drawLine(centre + half, centre + 0.2 * half);
        painter.fillPath(pipPath(manner, centre, widthMm / 14), colour);
    }
}

void paintMazePattern(QPainter& painter, const QRectF& box, double cellMm, const QPen& pen,
                      std::uint64_t seed) {
    const auto cells = [&](double length) { return std::clamp(qRound(length / cellMm), 2, 200); };
    const Recipe recipe{
        .width = cells(box.width()), .height = cells(box.height()), .algorithm = "backtracker", .seed = seed};
    const QTransform onPage(box.width() / recipe.width, 0, 0, box.height() / recipe.height, box.left(),
                            box.top());
    const Level level = generateLevel(recipe).value();
    QPainterPath path;
    for (const std::vector<Vec2>& stroke : wallStrokes(Walls(level).all())) {
        QPolygonF line;
        for (const Vec2 point : stroke)
            line << onPage.map(QPointF(point.x, point.y));
        path.addPolygon(line);
    }
    painter.strokePath(path, pen);
}

} // namespace roulis
