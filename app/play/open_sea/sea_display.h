// What playing on the open sea and watching it share: the camera, the picture, the sound, and the gauges.
#pragma once

#include "app/play/open_sea/chase_camera.h"
#include "app/play/open_sea/crew_tags.h"
#include "app/play/open_sea/next_step.h"
#include "render/open_sea/show.h"

#include <QObject>

namespace roulis {

class GoalMarker;
class Hud;
class IslesChart;
class SeaTally;
class Speaker;
class WindVane;

/// One moment of a game, from one seat.
struct SeaSight {
    const World& world; ///< Blended between ticks.
    double seconds;     ///< On its clock.
    std::size_t seat;
    CrewNames names;
};

/// Places its gauges in the screen that it is given, and keeps them placed.
class SeaDisplay : public QObject {
    Q_OBJECT

public:
    SeaDisplay(QWidget& screen, Hud& hud, Speaker& speaker);

    /// For another game, or a jump in time.
    void cut();
    /// While the game goes on, with what has happened since the last frame.
    void react(const SeaSight& sight, std::span<const Event> events);
    /// On each frame, this long after the last.
    Frame follow(const SeaSight& sight, double elapsedSeconds);

    ChaseCamera& camera() { return camera_; }
    void cycleCamera();
    IslesChart& chart() { return *chart_; }
    /// As of the last frame.
    const NextStep& step() const { return step_; }
    /// What the marker and the crew's names took on the last frame.
    const QRegion& namesArea() const { return namesArea_; }
    /// Whether the camera is showing a lamp that has just been lit, from which nothing should distract.
    bool isAdmiring() const { return wasAdmiring_ && step_.chore == Chore::goDown; }

private:
    void announce(const SeaSight& sight, const Event& event);
    void aimCamera(const SeaSight& sight, const NextStep& step);
    QString bannerText(const SeaSight& sight) const;
    void followRaft(const World& world, const Roamer* marble);
    QRegion panels() const;

    QWidget& screen_;
    Hud& hud_;
    Speaker& speaker_;
    ChaseCamera camera_;
    SeaTally* tally_;
    WindVane* vane_;
    IslesChart* chart_;
    GoalMarker* marker_;
    CrewTags tags_;
    QRegion namesArea_;
    NextStep step_;
    std::vector<Flourish> flourishes_;
    bool cutting_ = true;
    bool wasAdmiring_ = false;
};

} // namespace roulis
