// A raft's instruments: the wind as it meets the raft, bow up, with the rudder, the speed and the sail.
#pragma once

#include "core/game/world/crossing.h"

#include <QWidget>

namespace roulis {

class WindVane : public QWidget {
    Q_OBJECT

public:
    explicit WindVane(QWidget* parent);

    void follow(const Raft& raft, const Ocean& ocean);
    /// On the open sea, where it also shows the heel, and how much wind that spills.
    void followCrewed(const Raft& raft, Vec2 wind);
    /// Where the wind blows to, of unit length, with x to starboard and y towards the bow.
    Vec2 downwind() const { return downwind_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void read(const Raft& raft, Vec2 wind);
    QString pointOfSail() const;
    void paintRaft(QPainter& painter) const;
    void paintWind(QPainter& painter) const;
    void paintHeel(QPainter& painter) const;

    Vec2 downwind_{0, 1};
    double rudder_ = 0;
    double canvas_ = 0;
    double metresPerSecond_ = 0;
    std::optional<double> heelDegrees_; ///< To leeward.
    double hold_ = 1;
};

} // namespace roulis
