#include "app/play/open_sea/sea_display.h"

#include "app/play/open_sea/goal_marker.h"
#include "app/play/open_sea/isles_chart.h"
#include "app/play/open_sea/sea_tally.h"
#include "app/play/run/hud.h"
#include "app/play/voyage/wind_vane.h"
#include "app/sound/speaker.h"
#include "core/game/pilot/crew/footwork.h"

#include <QAbstractButton>
#include <QFrame>

#include <bit>

namespace roulis {
namespace {

constexpr int seaBannerTicks = 4 * ticksPerSecond;

/// Since a lighthouse was last lit by the crew.
std::int64_t ticksSinceLit(const World& world) {
    const std::int64_t latest = std::ranges::max(world.sea.litTicks);
    return latest > 0 ? world.tick - latest : maxRunTicks;
}

/// Up the trail if the marble is on one, and otherwise towards the marker.
Vec2 wayOn(const World& world, const Roamer& marble, const NextStep& step) {
    if (const Raft* raft = raftCalledBy(world, marble.deck); raft != nullptr && step.chore != Chore::land)
        return raft->heading();
    if (step.chore == Chore::climb)
        if (const auto point = placeOnTrail(*step.destination, marble))
            return step.destination->trail[std::min(*point + 10, step.destination->trail.size() - 1)].place -
                   marble.position();
    return step.landmark == Landmark::none ? world.sea.isles->startHeading
                                           : Vec2(step.place - marble.position());
}

} // namespace

SeaDisplay::SeaDisplay(QWidget& screen, Hud& hud, Speaker& speaker)
    : screen_(screen), hud_(hud), speaker_(speaker), tally_(new SeaTally), vane_(new WindVane(&screen)),
      chart_(new IslesChart(&screen)), marker_(new GoalMarker(&screen)), tags_(screen) {
    hud.hideClock();
    hud.addUnderHeading(tally_);
    vane_->hide();
}

void SeaDisplay::cut() {
    cutting_ = true;
    wasAdmiring_ = false;
    flourishes_.clear();
    hud_.announce({});
}

void SeaDisplay::cycleCamera() {
    const std::array names{tr("Close camera"), tr("Distant camera"), tr("Overhead camera")};
    hud_.announce(names.at(static_cast<std::size_t>(camera_.cycleRange())));
}

void SeaDisplay::announce(const SeaSight& sight, const Event& event) {
    const bool own = event.seat == sight.seat;
    const QString& name = sight.names.at(event.seat);
    if (event.kind == Event::Kind::collected)
        hud_.announce(tr("Pearl %1 of %2")
                          .arg(std::popcount(sight.world.sea.pearlsTaken))
                          .arg(sight.world.sea.isles->pearls.size()));
    else if (own && event.kind == Event::Kind::checkpoint)
        hud_.announce(tr("Flag reached"));
    else if (!own && event.kind == Event::Kind::joined)
        hud_.announce(tr("%1 has joined").arg(name));
    else if (!own && event.kind == Event::Kind::left)
        hud_.announce(tr("%1 has left").arg(name));
    else if (!own && event.kind == Event::Kind::lit)
        hud_.announce(tr("%1 reached the brazier").arg(name));
}

void SeaDisplay::react(const SeaSight& sight, std::span<const Event> events) {
    speaker_.followOpenSea(sight.world, sight.seat, events);
    noteFlourishes(flourishes_, sight.world, events);
    for (const Event& event : events) {
        announce(sight, event);
        if (event.seat == sight.seat &&
            (event.kind == Event::Kind::rescued || event.kind == Event::Kind::joined))
            cutting_ = true;
    }
}

/// The camera turns to the marker at the moments when the way on is somewhere new.
void SeaDisplay::aimCamera(const SeaSight& sight, const NextStep& step) {
    const Roamer* marble = roamerOf(sight.world, sight.seat);
    if (marble == nullptr)
        return;
    const bool admiring = ticksSinceLit(sight.world) <= ChaseCamera::admiringTicks + ticksPerSecond / 4;
    const bool settingOff = std::exchange(wasAdmiring_, admiring) && !admiring && step.chore == Chore::goDown;
    const bool landing =
        step.chore == Chore::land && (step_.chore == Chore::leaveHelm || step_.chore == Chore::awaitMooring);
    const bool landed = step.chore == Chore::followPath && step_.chore == Chore::land;
    if (settingOff)
        hud_.announce(tr("The wind is rising"));
    if (std::exchange(cutting_, false))
        camera_.cut(wayOn(sight.world, *marble, step));
    else if (settingOff || landing || landed)
        camera_.face(wayOn(sight.world, *marble, step));
}

QString SeaDisplay::bannerText(const SeaSight& sight) const {
    const World& world = sight.world;
    const Roamer* marble = roamerOf(world, sight.seat);
    if (marble != nullptr && marble->ticksToRescue > 0)
        return tr("Rescue in %1…").arg((marble->ticksToRescue + ticksPerSecond - 1) / ticksPerSecond);
    if (world.sea.isles->goal == Archipelago::Goal::reachJetty)
        return world.isOver() ? tr("Landfall!") : QString();
    if (ticksSinceLit(world) >= seaBannerTicks)
        return world.tick < seaBannerTicks ? tr("Light the five lighthouses") : QString();
    return world.isOver() ? tr("All five are lit!")
                          : tr("%1 of %2 lit!").arg(countLit(world)).arg(world.sea.isles->lighthouseCount);
}

void SeaDisplay::followRaft(const World& world, const Roamer* marble) {
    const Raft* raft = marble != nullptr ? raftCalledBy(world, marble->deck) : nullptr;
    vane_->setVisible(raft != nullptr && !chart_->isLarge() && !hud_.isCrowdedOut());
    if (raft == nullptr)
        return;
    vane_->followCrewed(*raft, windOf(world));
    vane_->move(screen_.width() - vane_->width() - 16, screen_.height() - vane_->height() - 16);
}

/// All that a marker or a name should keep out of.
QRegion SeaDisplay::panels() const {
    QRegion region;
    for (const QWidget* part : hud_.findChildren<QFrame*>(Qt::FindDirectChildrenOnly))
        if (!part->isHidden())
            region += part->geometry();
    for (const QWidget* part : screen_.findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (!part->isHidden() && (part == vane_ || part == chart_ || part->property("role") == "card" ||
                                  qobject_cast<const QAbstractButton*>(part) != nullptr))
            region += part->geometry();
    return region;
}

Frame SeaDisplay::follow(const SeaSight& sight, double elapsedSeconds) {
    const World& world = sight.world;
    const NextStep step = nextStep(world, sight.seat);
    aimCamera(sight, step);
    step_ = step;
    camera_.advance(world, sight.seat, elapsedSeconds);
    Frame picture;
    showOpenSea(picture, world, sight.seconds, sight.seat, flourishes_);
    picture.camera = camera_.camera();

    const Roamer* marble = roamerOf(world, sight.seat);
    hud_.setBanner(bannerText(sight));
    tally_->setVisible(world.sea.isles->goal == Archipelago::Goal::lightAll);
    tally_->follow(world, sight.names);
    chart_->setVisible(!hud_.isCrowdedOut());
    chart_->follow(world, sight.seat, step, leftOf(Vec2(picture.camera.right())), elapsedSeconds);
    followRaft(world, marble);
    const QRegion taken = panels();
    const bool distracting = chart_->isLarge() || isAdmiring();
    marker_->follow(distracting ? NextStep{} : step, marble != nullptr ? marble->position() : Vec3(0),
                    picture.camera, taken);
    namesArea_ = marker_->isHidden() ? QRect() : marker_->geometry().adjusted(16, 16, -16, -16);
    namesArea_ += tags_.follow(world, sight.seat, sight.names, picture.camera, taken + namesArea_);
    return picture;
}

} // namespace roulis
