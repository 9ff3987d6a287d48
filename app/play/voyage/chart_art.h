// How charts and wind vanes are drawn, in a regatta and on the open sea alike.
#pragma once

#include "core/math/vec.h"

#include <QColor>
#include <QFont>

class QPainter;
class QPointF;

namespace roulis {

constexpr QColor chartInk{16, 14, 13};
constexpr QColor windBlue{0x5C, 0xC8, 0xF0};

/// Deep water is dark and land is light, so a chart reads without its colours.
QColor chartTint(double height);

QFont chartFont();
/// Outlined, so that they read on land and on water. `start` is the left end of the baseline.
void paintChartWords(QPainter& painter, QPointF start, const QString& words);
/// An arrowhead. The heading is the sea's, with north up.
void paintChartRaft(QPainter& painter, QPointF at, Vec2 heading, double size, const QColor& colour);

} // namespace roulis
