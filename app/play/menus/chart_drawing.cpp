#include "app/play/menus/chart_drawing.h"

#include "app/common/style.h"
#include "app/play/widgets/score_art.h"
#include "core/math/portable.h"
#include "core/math/random.h"

#include <QPainter>

namespace roulis {
namespace {

// An island is drawn in a frame in which it is about 100 wide.

QPolygonF coastOf(std::uint64_t seed, double size, double margin) {
    Random random(seed);
    const std::array phases{random.unit() * 7, random.unit() * 7, random.unit() * 7};
    QPolygonF coast;
    for (int step = 0; step < 72; ++step) {
        const double angle = 2 * pi * step / 72;
        const double reach =
            margin + size * (1 + 0.09 * std::sin(2 * angle + phases[0]) +
                             0.1 * std::sin(3 * angle + phases[1]) + 0.055 * std::sin(7 * angle + phases[2]));
        coast << QPointF(std::cos(angle), 0.56 * std::sin(angle)) * reach;
    }
    return coast;
}

void paintBeacon(QPainter& painter, QPointF foot, bool lit) {
    constexpr QColor lamp{0xFF, 0xE0, 0x6A};
    const auto band = [&](double low, double high, double lowHalf, double highHalf, const QColor& colour) {
        painter.setBrush(colour);
        painter.drawPolygon(
            QPolygonF{{-lowHalf, -low}, {lowHalf, -low}, {highHalf, -high}, {-highHalf, -high}}.translated(
                foot));
    };
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xFF, 0xE0, 0x6A, lit ? 170 : 0));
    for (const double side : {-1, 1})
        painter.drawPolygon(QPolygonF{{0, -18}, {20 * side, -24}, {20 * side, -14}}.translated(foot));
    painter.setPen(QPen(chartBrown, 0.6));
    band(0, 16, 4.2, 2.6, chartCream);
    band(5, 10, 3.7, 3.2, colours::danger);
    band(16, 20, 2.2, 2.2, lit ? lamp : QColor(0x2A, 0x3C, 0x50));
    band(20, 23.5, 3.4, 0, colours::danger);
}

/// A stone for each level, along the near shore.
void paintLevelStones(QPainter& painter, const IslandPicture& island) {
    const std::size_t count = std::min<std::size_t>(island.levels.size(), 16);
    const double pitch = std::min(7.0, 52.0 / static_cast<double>(count));
    painter.setPen(QPen(chartBrown, 0.6));
    for (std::size_t at = 0; at < count; ++at) {
        const double x = pitch * (static_cast<double>(at) - static_cast<double>(count - 1) / 2);
        const std::optional<Medal> medal = island.levels[at];
        painter.setBrush(medal ? medalColour(*medal) : QColor(250, 244, 225, 170));
        painter.drawEllipse(QPointF(x, 12.5 - x * x / 110), pitch * 0.4, pitch * 0.4);
    }
}

void paintCompassRose(QPainter& painter, QPointF centre, double radius) {
    painter.setPen(QPen(QColor(255, 255, 255, 20), 1));
    for (int bearing = 0; bearing < 32; ++bearing)
        painter.drawLine(QLineF::fromPolar(6000, bearing * 11.25).translated(centre));
    painter.setPen(QPen(QColor(0xF6, 0xEB, 0xCF, 150), 1.2));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, radius * 0.68, radius * 0.68);
    painter.setPen(Qt::NoPen);
    for (const int degrees : {45, 135, 225, 315, 0, 180, 270, 90})
        for (const int side : {-45, 45}) {
            const QColor light = degrees == 90 ? colours::accent : chartCream;
            painter.setBrush(side < 0 ? light : light.darker(160));
            painter.drawPolygon(QPolygonF{
                centre, centre + QLineF::fromPolar(radius * (degrees % 90 == 0 ? 1 : 0.62), degrees).p2(),
                centre + QLineF::fromPolar(radius * 0.2, degrees + side).p2()});
        }
}

} // namespace

void paintChartSea(QPainter& painter, const QRectF& area) {
    QLinearGradient depth(area.topLeft(), area.bottomRight());
    depth.setStops(
        {{0, QColor(0x2B, 0x8C, 0xA6)}, {0.55, QColor(0x1C, 0x69, 0x90)}, {1, QColor(0x17, 0x48, 0x74)}});
    painter.fillRect(area, depth);
    Random random(1);
    painter.setPen(QPen(QColor(255, 255, 255, 48), 1.3, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    for (auto waves = std::lround(area.width() * area.height() / 5200); waves > 0; --waves) {
        const QPointF start{random.unit() * area.width(), random.unit() * area.height()};
        QPainterPath wave(start);
        for (const double x : {8.0, 16.0})
            wave.quadTo(start + QPointF(x - 4, 4.5), start + QPointF(x, 0));
        painter.drawPath(wave);
    }
    const double radius = std::min(area.height() * 0.1, 44.0);
    paintCompassRose(painter, area.topLeft() + QPointF(radius + 12, radius + 12), radius);
}

void paintIsland(QPainter& painter, const QRectF& area, const IslandPicture& island) {
    const Scenery& look = island.scenery;
    const double scale = std::min(area.width() / 112, area.height() / 74) * (island.isBonus ? 0.86 : 1);
    painter.save();
    painter.translate(area.center().x(), area.bottom() - 29 * scale);
    painter.scale(scale, scale);
    painter.setPen(Qt::NoPen);
    const auto fill = [&](double size, double margin, const QColor& colour, double rise = 0) {
        painter.setBrush(colour);
        painter.drawPolygon(coastOf(island.seed, size, margin).translated(0, -rise));
    };
    if (!island.isOpen) {
        for (const double margin : {9, 5, 0})
            fill(38, margin, QColor(0xD8, 0xE6, 0xEC, 44));
        paintPadlock(painter, {0, -4}, 26);
        painter.restore();
        return;
    }
    fill(38, 9, QColor(0x7F, 0xE0, 0xD8, 55));
    fill(38, 4.5, QColor(0x9F, 0xF0, 0xE0, 110));
    fill(38, 0, QColor(look.beach).darker(135), -1.5);
    fill(38, 0, look.beach);
    fill(32, 0, QColor(look.land).darker(130));
    fill(32, 0, look.land, 2);

    look.paintLandmarks(painter);
    paintBeacon(painter, {22, -1}, std::ranges::all_of(island.levels, &std::optional<Medal>::has_value));
    paintLevelStones(painter, island);
    painter.restore();
}

void paintChartBoat(QPainter& painter, QPointF keel, double height) {
    painter.save();
    painter.translate(keel);
    painter.scale(height / 30, height / 30);
    painter.setPen(QPen(chartBrown, 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(0xB8, 0x7A, 0x42));
    painter.drawPolygon(QPolygonF{{-13, -5}, {14, -5}, {9, 0}, {-10, 0}});
    painter.drawLine(QLineF(-2, -5, -2, -30));
    QPainterPath sail({-1, -27});
    sail.quadTo(12, -19, 12, -8);
    sail.lineTo(-1, -8);
    sail.closeSubpath();
    painter.setBrush(chartCream);
    painter.drawPath(sail);
    painter.setBrush(colours::danger);
    painter.drawPolygon(QPolygonF{{-3.5, -24}, {-3.5, -8}, {-12, -8}});
    painter.restore();
}

void paintPadlock(QPainter& painter, QPointF centre, double height) {
    painter.save();
    painter.translate(centre);
    painter.scale(height / 24, height / 24);
    painter.setPen(QPen(chartCream, 2.6));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(-5.5, -11, 11, 16), 5.5, 5.5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours::accent);
    painter.drawRoundedRect(QRectF(-9, -2, 18, 14), 2.5, 2.5);
    painter.setBrush(chartBrown);
    painter.drawEllipse(QPointF(0, 3.5), 2.2, 2.2);
    painter.drawRect(QRectF(-1, 4, 2, 5));
    painter.restore();
}

} // namespace roulis
