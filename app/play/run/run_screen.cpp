#include "app/play/run/run_screen.h"

#include "app/sound/speaker.h"
#include "app/viewport/tilt_display.h"
#include "core/physics/raft/hull.h"

#include "app/play/feel/sights.h"
#include "app/play/progress/prizes.h"
#include "core/level/reach/goals.h"
#include "render/folding.h"
#include "render/open_sea/open_sea_scene.h"
#include <glm/ext/quaternion_trigonometric.hpp>

namespace roulis {
namespace {

/// After this, the picture stands still, and the processor rests.
constexpr double finishSeconds = 8;

/// The run ends on the goal's threshold. This rolls the marble a share of the rest of the way in.
void rollHome(Pose& marble, const World& world, double share) {
    const Level& level = world.level();
    const Vec2 home =
        level.drawn ? nearestGoal(level, world.ball().position) : level.graph().anchor(world.ball().cell);
    const Vec2 way = (home - Vec2(marble.position)) * share;
    if (length(way) < 1e-9)
        return;
    marble.position += Vec3(way, 0);
    marble.rotation =
        glm::angleAxis(length(way) / world.level().parameters.ballRadius, Vec3(leftOf(normalize(way)), 0)) *
        marble.rotation;
}

/// As a share of the pull that the steepest tilt gives.
std::optional<Vec2> swayOf(const World& world) {
    if (!world.raft)
        return std::nullopt;
    const Parameters& parameters = world.level().parameters;
    return world.player().sway /
           std::max(parameters.gravity * std::sin(glm::radians(parameters.maxTiltDegrees)), 1e-9);
}

} // namespace

RunScreen::RunScreen(Speaker& speaker)
    : speaker_(speaker), hud_(new Hud(this)), tiltDisplay_(new TiltDisplay(this)) {}

bool RunScreen::present(Frame picture, const World& world, double seconds, bool waiting) {
    secondsSinceEnd_ = world.isOver() ? secondsSinceEnd_ + seconds : 0;
    const bool won = world.phase == Phase::won;
    picture.seconds = frame_.seconds + seconds;
    const bool idlesAtSea = world.raft && (waiting || world.isOver());
    if (idlesAtSea) {
        idleSea_.advance(picture, world, seconds);
        speaker_.followSea(idleSea_.raft(), world.course->anchorage->ocean);
    } else {
        idleSea_ = {};
        picture.board = blend(Pose{}, picture.board, std::exp(-3 * secondsSinceEnd_)); // The hands let go.
    }
    if (settings_.steadyHorizon)
        steadyHorizon(picture);
    tiltDisplay_->setSway(swayOf(world));
    if (won && !settings_.reducedMotion)
        picture.secondsSinceWin = secondsSinceEnd_;
    if (won)
        rollHome(picture.marbles.front().pose, world, 1 - std::exp(-4 * secondsSinceEnd_));
    picture.marbles.front().skin = marblePrize(settings_.marble).skin;
    const bool flourishing = !settings_.reducedMotion && flourishes_.addTo(picture, world, seconds);
    picture.minimap = !won && (isRound(world.level()) || camera_.isFollowing(world.level(), aspect()));
    const bool gliding = aimCamera(picture, world, seconds);
    picture.minimap = picture.minimap && !hud_->isCrowdedOut();
    frame_ = std::move(picture);
    usesCamera_ = true;
    makeWay(world, seconds);
    return gliding || flourishing || !hud_->callouts().isHidden() || idlesAtSea ||
           (world.isOver() && secondsSinceEnd_ < finishSeconds);
}

bool RunScreen::aimCamera(Frame& picture, const World& world, double seconds) {
    const bool won = world.phase == Phase::won;
    const bool gliding = camera_.advance(seconds, picture, won ? Vec2(0) : world.ball().velocity, aspect());
    picture.camera = camera_.camera(picture.board);

    if (picture.level != frame_.level || picture.minimap || picture.secondsSinceWin)
        wantedStandBack_ = 1;
    else if (!gliding && (world.tick == 0 || wantedStandBack_ == 1))
        wantedStandBack_ =
            std::max(wantedStandBack_, standingBack(picture, hud_->panels() + tiltDisplay_->dialArea(),
                                                    size(), world.tick == 0));
    standBack_ =
        std::lerp(wantedStandBack_, standBack_, settings_.reducedMotion ? 0 : std::exp(-seconds / 0.15));
    picture.camera.distance *= standBack_;
    if (picture.secondsSinceWin) {
        const double pixels = roomBesideFinish_ / 2.0 * (1 - std::exp(-*picture.secondsSinceWin / 0.45));
        picture.camera.target +=
            picture.camera.right() * (2 * picture.camera.halfHeight() * pixels / std::max(height(), 1));
    }

    if (flyOver_) {
        flyOver_->advance(seconds);
        flyOver_->turnSheets(picture);
        picture.camera = flyOver_->camera(picture.camera, picture.board);
    }
    return gliding || flyOver_ || std::abs(standBack_ - wantedStandBack_) > 0.002;
}

void RunScreen::makeWay(const World& world, double seconds) {
    const QRect marble =
        areaOnScreen(frame_, marbleInSpace(world), world.level().parameters.ballRadius * 1.2, size());
    const QRegion goals = flyOver_ || world.phase == Phase::won ? QRegion() : goalsOnScreen(frame_, size());
    const bool isStudied = !world.isOver() && (world.tick == 0 || tiltDisplay_->isAskingForPointer());
    Backdrop backdrop = isStudied ? backdropOf(frame_, size()) : Backdrop();
    if (world.tick == 0)
        backdrop.things += rivalsOnScreen(frame_, size());
    const QRegion ring = tiltDisplay_->makeWay(
        goals + marble, {backdrop.board, backdrop.things + hud_->panels() + hud_->hintArea()}, placeNames());
    hud_->makeWay(flyOver_ ? QRect() : marble, goals, ring + controlsArea(), backdrop);
    hud_->callouts().follow(marble, seconds, !settings_.reducedMotion);
}

void RunScreen::present(Frame picture) {
    if (!picture.marbles.empty())
        picture.marbles.front().skin = marblePrize(settings_.marble).skin;
    if (settings_.reducedMotion && picture.openSea && !picture.openSea->confetti.empty()) {
        const auto calm = std::make_shared<OpenSeaScene>(*picture.openSea);
        calm->confetti.clear();
        picture.openSea = calm;
    }
    frame_ = std::move(picture);
    usesCamera_ = false;
    hud_->makeWay({}, {}, tiltDisplay_->makeWay({}, {}, placeNames()) + controlsArea());
    hud_->callouts().clear();
}

void RunScreen::loadSettings() {
    settings_ = loadPlaySettings();
    speaker_.setVolume(settings_.volumePercent / 100);
}

void RunScreen::showEvent(QShowEvent* /*event*/) {
    loadSettings();
}

void RunScreen::react(const World& world) {
    speaker_.follow(world);
    hud_->react(world);
    if (!settings_.reducedMotion)
        flourishes_.react(world);
}

void RunScreen::cycleCamera() {
    if (!usesCamera_)
        return;
    const std::array names{tr("Following camera"), tr("Whole board"), tr("Chase camera")};
    hud_->announce(names[static_cast<std::size_t>(camera_.cycle(*frame_.level, aspect()))]);
    emit changed();
}

void RunScreen::resizeEvent(QResizeEvent* /*event*/) {
    hud_->setGeometry(rect());
    wantedStandBack_ = 1;
    emit changed();
}

} // namespace roulis
