// How times, medals, pearls and badges look, wherever they appear.
#pragma once

#include "core/game/records/records.h"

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

/// One that has not been found is an empty socket.
void paintPearl(QPainter& painter, QPointF centre, double radius, bool found = true);
/// The shield for a win without a fall.
void paintBadge(QPainter& painter, QPointF centre, double radius, bool earned = true);

/// A level's pearls, each found or not, and its badge.
struct Finds {
    std::vector<bool> pearls;
    bool badge = false;

    Finds(const Level& level, const LevelRecord& record);
    QString text() const;
    /// In a row that starts at this point. Returns its width. Three pearls stand for any more than that.
    double paint(QPainter& painter, QPointF left, double radius) const;
};

QWidget* makeFindsRow(const Finds& finds);

/// The three medals over their times. The one that was won stands out.
QWidget* makeMedalRow(const MedalTimes& times, Medal won, bool animated);

QFont gameFont(int pixels, QFont::Weight weight = QFont::Normal);

} // namespace roulis
