// The small pictures and the words that the open sea's gauges share.
#pragma once

#include <QColor>
#include <QString>

class QPainter;
class QPointF;

namespace roulis {

QColor crewPaint(std::size_t seat);

/// "4:07" or "1:04:07", in whole seconds.
QString clockText(std::int64_t ticks);

/// A lit one also has rays, so that it is told apart without colour.
void paintLighthouse(QPainter& painter, QPointF centre, double height, bool lit);

} // namespace roulis
