#include "app/play/menus/island_scenery.h"

#include "core/level/model/floor_relief.h"
#include "core/level/model/level.h"

#include <QPainter>
#include <QPainterPath>

#include <tuple>

namespace roulis {
namespace {

constexpr QRgb sceneryDark = 0x2A2420;
constexpr QRgb sceneryGold = 0xFFD25E;

void fillShape(QPainter& painter, QRgb colour, const QPolygonF& shape) {
    painter.setPen(QPen(QColor(colour).darker(160), 0.5));
    painter.setBrush(QColor(colour));
    painter.drawPolygon(shape);
}

void fillOval(QPainter& painter, const QColor& colour, QPointF centre, double across, double up) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(centre, across, up);
}

void strokeLines(QPainter& painter, const QColor& colour, double width, const QList<QLineF>& lines) {
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(lines);
}

/// Half an ellipse that stands on `foot`.
QPolygonF archOn(QPointF foot, double halfWidth, double height) {
    QPainterPath path(foot + QPointF(halfWidth, 0));
    path.arcTo(QRectF(foot - QPointF(halfWidth, height), QSizeF(2 * halfWidth, 2 * height)), 0, 180);
    return path.toFillPolygon(QTransform::fromScale(8, 8)) * QTransform::fromScale(0.125, 0.125);
}

void paintFir(QPainter& painter, QPointF foot) {
    strokeLines(painter, chartBrown, 1.5, {{foot, foot - QPointF(0, 4)}});
    fillShape(painter, 0x246B3C, QPolygonF{{0, -15}, {4.5, -3}, {-4.5, -3}}.translated(foot));
}

void paintPalm(QPainter& painter, QPointF foot, double height) {
    const QPointF top = foot + QPointF(2, -height);
    strokeLines(painter, chartBrown, 1.5, {{foot, top}});
    painter.setPen(QPen(QColor(0x246B3C), 2, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    for (const QPointF tip : {QPointF(-7, 3), QPointF(-6, -2), QPointF(6, -2), QPointF(7, 3)}) {
        QPainterPath frond(top);
        frond.quadTo(top + QPointF(tip.x() / 2, tip.y() / 2 - 3.5), top + tip);
        painter.drawPath(frond);
    }
}

void paintCrag(QPainter& painter, QRgb rock, QPointF foot, double height) {
    const auto at = [&](double x, double y) { return foot + QPointF(x, -y) * height; };
    fillShape(painter, rock, {at(-0.75, 0), at(-0.3, 0.62), at(0, 1), at(0.1, -0.1)});
    fillShape(painter, QColor(rock).darker(130).rgb(),
              {at(0, 1), at(0.34, 0.58), at(0.75, 0), at(0.1, -0.1)});
}

void paintSawmill(QPainter& painter) {
    paintFir(painter, {-24, -1});
    paintFir(painter, {10, -7});
    fillShape(painter, 0xE6C188, QRectF(-17, -13, 24, 15));
    fillShape(painter, 0xB5482F, {{-20, -13}, {-14, -23}, {4, -23}, {10, -13}});
    fillShape(painter, 0x6B4527, QRectF(-13, -8, 7, 10));
    fillShape(painter, 0xBFE4F2, QRectF(-2, -9, 5.5, 5));
    for (const QPointF log : {QPointF(9, 3), QPointF(13, 3), QPointF(11, -0.4)}) {
        fillOval(painter, chartBrown, log, 2.2, 2.2);
        fillOval(painter, QColor(0xE6C188), log, 1.4, 1.4);
    }
}

void paintKeep(QPainter& painter) {
    paintFir(painter, {-24, 0});
    paintFir(painter, {11, -5});
    for (const double left : {-16.0, -7.5, 1.0})
        fillShape(painter, 0x8C6239, QRectF(left, -28, 5, 5));
    fillShape(painter, 0x8C6239, QRectF(-16, -24, 22, 27));
    fillOval(painter, QColor(sceneryGold), {-5, -10}, 7, 9.5);
    fillOval(painter, QColor(sceneryDark), {-5, -13}, 3, 3);
    fillShape(painter, sceneryDark, {{-5, -14}, {-2.4, -4}, {-7.6, -4}});
}

void paintFoundry(QPainter& painter) {
    for (const QPointF top : {QPointF(-19, -26), QPointF(-11, -21)}) {
        for (const double puff : {1.0, 2.0, 3.0})
            fillOval(painter, QColor(225, 225, 230, 150), top + QPointF(3.6, -3) * puff, 1.6 + puff,
                     1.2 + puff * 0.7);
        fillShape(painter, 0x9A4A36, QPolygonF{{-1.7, 0}, {1.7, 0}, {2.6, 20}, {-2.6, 20}}.translated(top));
    }
    fillShape(painter, 0x69727D,
              {{-24, 3}, {-24, -8}, {-12, -14}, {-12, -8}, {0, -14}, {0, -8}, {12, -14}, {12, 3}});
    for (const double left : {-21.0, -9.0, 3.0})
        fillShape(painter, 0xFF9A3C, QRectF(left, -5, 6, 4.5));
}

void paintLagoon(QPainter& painter) {
    fillOval(painter, QColor(0xF3DFA6), {-5, -2}, 20, 9.5);
    fillOval(painter, QColor(0x4FD6CE), {-5, -2}, 17, 7.5);
    fillOval(painter, QColor(0x2AAFC0), {-5, -1.5}, 10, 4);
    paintPalm(painter, {-15, -10}, 15);
    paintPalm(painter, {5, -10}, 18);
    paintPalm(painter, {-27, 1}, 13);
}

void paintClockTower(QPainter& painter) {
    paintFir(painter, {-25, 1});
    fillShape(painter, 0xDDD3C0, QRectF(-19, -7, 29, 10));
    fillShape(painter, 0xFBF6EA, QRectF(-11.5, -27, 14, 30));
    fillShape(painter, 0x3F8C7E, {{-13.5, -27}, {-4.5, -39}, {4.5, -27}});
    fillShape(painter, 0x6B4527, archOn({-4.5, 3}, 2.8, 7));
    fillOval(painter, chartBrown, {-4.5, -18}, 5.6, 5.6);
    fillOval(painter, QColor(sceneryGold), {-4.5, -18}, 4.7, 4.7);
    strokeLines(painter, chartBrown, 1, {{-4.5, -18, -4.5, -21.6}, {-4.5, -18, -2, -16.8}});
}

void paintDunes(QPainter& painter) {
    fillOval(painter, QColor(0xFF9A4A), {3, -21}, 7, 7);
    for (const QPointF crest : {QPointF(-11, -22), QPointF(3, -14), QPointF(-15, -9)}) {
        const QPointF foot(crest.x(), crest.y() / 3 + 7);
        QPainterPath lee(crest);
        lee.cubicTo(crest + QPointF(6, 6), foot + QPointF(-6, -4), foot + QPointF(3, 1));
        QPainterPath windward = lee;
        lee.lineTo(foot + QPointF(16, -2));
        windward.lineTo(foot + QPointF(-15, -1));
        painter.fillPath(lee, QColor(0xC98A45));
        painter.fillPath(windward, QColor(0xFBDD98));
    }
}

void paintGlasshouse(QPainter& painter) {
    paintPalm(painter, {-7, 1}, 16);
    for (const auto& [foot, halfWidth, height] : {std::tuple(QPointF(-19, 2), 8.0, 13.0),
                                                  {QPointF(8, 2), 8.0, 13.0},
                                                  {QPointF(-5.5, 3), 12.0, 28.0}}) {
        painter.setPen(QPen(Qt::white, 0.8));
        painter.setBrush(QColor(170, 225, 245, 150));
        painter.drawPolygon(archOn(foot, halfWidth, height));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(archOn(foot, halfWidth * 0.45, height));
        const QPointF rail = foot - QPointF(0, height * 0.45);
        painter.drawLine(rail - QPointF(halfWidth * 0.89, 0), rail + QPointF(halfWidth * 0.89, 0));
    }
}

void paintStorm(QPainter& painter) {
    paintCrag(painter, 0x6A7078, {-1, -2}, 19);
    paintCrag(painter, 0x5B6068, {-17, 2}, 14);
    for (const double x : {-22.0, -16.0, 2.0, 8.0})
        strokeLines(painter, QColor(210, 230, 245, 190), 0.8, {{x, -24, x - 3, -14}});
    fillShape(painter, sceneryGold,
              {{-7, -26}, {-12, -15}, {-8, -15}, {-11, -5}, {-2, -18}, {-6, -18}, {-2, -26}});
    for (const QPointF puff : {QPointF(-17, -28), QPointF(-8, -33), QPointF(4, -29), QPointF(-6, -28)})
        fillOval(painter, QColor(0x39424F), puff, 9, 5.5);
}

void paintCove(QPainter& painter) {
    paintCrag(painter, 0x7C8478, {-7, 1}, 28);
    fillShape(painter, sceneryDark, archOn({-8, 3}, 7, 13));
    fillShape(painter, 0x9C6A38, QRectF(-11.5, -2, 7, 5));
    fillShape(painter, sceneryGold, archOn({-8, -2}, 3.5, 2.2));
    strokeLines(painter, QColor(235, 242, 245, 150), 3,
                {{-27, -12, -12, -12}, {-8, -19, 13, -19}, {2, -7, 14, -7}});
}

void paintVault(QPainter& painter) {
    fillShape(painter, 0x59626E, QRectF(-20, -24, 30, 27));
    const QPointF hub(-5, -10.5);
    fillOval(painter, QColor(sceneryDark), hub, 11.5, 11.5);
    fillOval(painter, QColor(0xB9C2CC), hub, 10.3, 10.3);
    for (int degrees = 0; degrees < 360; degrees += 60) {
        const QLineF spoke = QLineF::fromPolar(6.5, degrees).translated(hub);
        strokeLines(painter, chartBrown, 1.2, {spoke});
        fillOval(painter, QColor(sceneryGold).darker(115), spoke.p2(), 1.5, 1.5);
    }
    fillOval(painter, QColor(sceneryGold), hub, 2.4, 2.4);
}

Scenery sceneryAtSea(const Level& level) {
    constexpr double foul = 0.3;
    if (level.parameters.rain >= foul)
        return {0x9A968C, 0x56655A, paintStorm};
    if (level.parameters.fog >= foul)
        return {0xCFC8B4, 0x6F8F72, paintCove};
    return hasRelief(level) ? Scenery{0xF8E6B4, 0xEBBF72, paintDunes}
                            : Scenery{0xF3DFA6, 0x7DBB57, paintLagoon};
}

} // namespace

Scenery sceneryOf(const Level& level) {
    if (isAtSea(level))
        return sceneryAtSea(level);
    switch (level.parameters.theme) {
    case ThemeName::walnut:
        return {0xE2C68E, 0x4C8F4E, paintKeep};
    case ThemeName::marble:
        return {0xF8EED2, 0xA9BC6C, paintClockTower};
    case ThemeName::steel: // A cube or a drum of steel is a strongbox.
        return {0xB8A890, 0x76806A, level.graph().isFlat() ? paintFoundry : paintVault};
    case ThemeName::glass:
        return {0xE8F0DC, 0x58A878, paintGlasshouse};
    default:
        return {0xF3DFA6, 0x7DBB57, paintSawmill};
    }
}

} // namespace roulis
