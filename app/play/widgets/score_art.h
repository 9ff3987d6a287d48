// How times and medals look, wherever they appear.
#pragma once

#include "core/game/records/medals.h"

#include <QFont>
#include <QString>

class QPainter;
class QWidget;

namespace roulis {

/// "9.25" or "1:09.25". See shownHundredths().
QString timeText(std::int64_t ticks);
/// "+0.40" or "−1.25"
QString differenceText(std::int64_t ticks);
/// The most ticks that are within this time.
std::int64_t ticksWithin(double seconds);

QString medalLabel(Medal medal);
QColor medalColour(Medal medal);
double medalSeconds(const MedalTimes& times, Medal medal);

/// Its stars tell the medals apart without colour. Medal::none is an empty ring.
void paintMedal(QPainter& painter, QPointF centre, double radius, Medal medal);

/// The three medals over their times. The one that was won stands out.
QWidget* makeMedalRow(const MedalTimes& times, Medal won);

QFont gameFont(int pixels, QFont::Weight weight = QFont::Normal);

} // namespace roulis
