#include "app/play/voyage/chart_art.h"

#include "app/common/style.h"
#include "app/play/widgets/score_art.h"

#include <QPainter>
#include <QPainterPath>

namespace roulis {

QColor chartTint(double height) {
    constexpr std::array<std::pair<double, QColor>, 6> tints{{{-14, {22, 58, 92}},
                                                              {-4, {44, 104, 140}},
                                                              {-0.3, {120, 186, 200}},
                                                              {0.3, {240, 224, 176}},
                                                              {6, {178, 200, 132}},
                                                              {40, {128, 160, 104}}}};
    std::size_t upper = 1;
    while (upper + 1 < tints.size() && height > tints[upper].first)
        ++upper;
    const auto& [low, from] = tints[upper - 1];
    const auto& [high, to] = tints[upper];
    const double share = std::clamp((height - low) / (high - low), 0.0, 1.0);
    const auto mixed = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mixed(from.red(), to.red()), mixed(from.green(), to.green()), mixed(from.blue(), to.blue())};
}

QFont chartFont() {
    return gameFont(13, QFont::Bold);
}

void paintChartWords(QPainter& painter, QPointF start, const QString& words) {
    QPainterPath letters;
    letters.addText(start, chartFont(), words);
    painter.strokePath(letters, QPen(chartInk, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(letters, colours::text);
}

void paintChartRaft(QPainter& painter, QPointF at, Vec2 heading, double size, const QColor& colour) {
    const QPointF ahead = QPointF(heading.x, -heading.y) * size;
    const QPointF aside = QPointF(heading.y, heading.x) * size;
    painter.setPen(QPen(chartInk, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{at + ahead, at - 0.8 * ahead + 0.7 * aside, at - 0.4 * ahead,
                                  at - 0.8 * ahead - 0.7 * aside});
}

} // namespace roulis
