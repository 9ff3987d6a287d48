#include "app/play/open_sea/sea_art.h"

#include "app/common/style.h"
#include "app/play/voyage/chart_art.h"
#include "render/open_sea/show.h"

#include <QPainter>

namespace roulis {

QColor crewPaint(std::size_t seat) {
    const Colour colour = crewColour(seat);
    return {colour.red, colour.green, colour.blue};
}

QString clockText(std::int64_t ticks) {
    const std::int64_t seconds = ticks / ticksPerSecond;
    const auto sixtieths = [](std::int64_t count) {
        return QString(":%1").arg(count % 60, 2, 10, QChar('0'));
    };
    const QString minutes = seconds < 3600 ? QString::number(seconds / 60)
                                           : QString::number(seconds / 3600) + sixtieths(seconds / 60);
    return minutes + sixtieths(seconds);
}

void paintLighthouse(QPainter& painter, QPointF centre, double height, bool lit) {
    constexpr QColor lampYellow{0xFF, 0xD8, 0x5A};
    painter.save();
    painter.translate(centre);
    painter.scale(height / 24, height / 24);
    if (lit) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(lampYellow);
        for (const double side : {-1, 1})
            painter.drawPolygon(QPolygonF{{0, -6}, {13 * side, -11}, {13 * side, -2}});
    }
    painter.setPen(QPen(chartInk, 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(lit ? colours::text : QColor(0x7C, 0x76, 0x6E));
    painter.drawPolygon(QPolygonF{{-3.5, -3}, {3.5, -3}, {5.5, 12}, {-5.5, 12}});
    painter.drawPolygon(QPolygonF{{-4.5, -8.5}, {0, -12.5}, {4.5, -8.5}});
    painter.setBrush(lit ? lampYellow : colours::button);
    painter.drawRect(QRectF(-3, -8.5, 6, 5.5));
    painter.restore();
}

} // namespace roulis
