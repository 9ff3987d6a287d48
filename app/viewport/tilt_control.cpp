#include "app/viewport/tilt_control.h"

#include "core/game/world/world.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

/// A tap between two frames, or just before a landing, is not lost.
constexpr int hopGraceTicks = 12;

/// Zero for a command that does not tilt.
Vec2 directionOf(std::optional<KeyCommand> command) {
    return {(command == KeyCommand::right) - (command == KeyCommand::left),
            (command == KeyCommand::up) - (command == KeyCommand::down)};
}

} // namespace

void TiltControl::hold() {
    settings_ = loadTiltSettings();
    source_ = Source::none;
    if (!keysDown_.empty())
        source_ = Source::keys;
    else if (stick_ != Vec2(0))
        source_ = Source::stick;
    lean_ = Vec2(0);
    hopTicksLeft_ = 0;
}

bool TiltControl::isPushed() const {
    return source_ == Source::pointer ? length(pointer_) > centreRadiusShare() : wantedLean() != Vec2(0);
}

double TiltControl::centreRadiusShare() const {
    constexpr double smallestTarget = 0.012;
    return std::max(reachShare * centreShare / std::max(settings_.pointerSensitivity, 1.0), smallestTarget);
}

void TiltControl::pointerMoved(QPointF position, QSizeF view) {
    const Vec2 offset{position.x() - view.width() / 2, view.height() / 2 - position.y()};
    const Vec2 before = std::exchange(pointer_, offset / std::min(view.width(), view.height()));
    // After the keys or the stick too, the pointer takes over only from the middle: a nudged mouse must not
    // throw the board.
    const bool othersRest = keysDown_.empty() && stick_ == Vec2(0);
    if (length(pointer_) < centreRadiusShare() && othersRest && (isHeld() || before != pointer_))
        source_ = Source::pointer;
}

void TiltControl::stickMoved(Vec2 stick) {
    // The slope rises from nothing at the rim of the dead zone, so the gentlest tilts stay within reach.
    const double deadZone = settings_.deadZonePercent / 100;
    const double push = (std::min(length(stick), 1.0) - deadZone) / (1 - deadZone);
    stick_ = push > 0 ? normalize(stick) * push : Vec2(0);
    if (push > 0 && keysDown_.empty())
        source_ = Source::stick;
}

bool TiltControl::keyChanged(int key, bool down) {
    if (settings_.commandOf(key) == KeyCommand::hop) {
        hopButtonChanged(down);
        return true;
    }
    if (directionOf(settings_.commandOf(key)) == Vec2(0))
        return false;
    if (down) {
        keysDown_.insert(key);
        source_ = Source::keys;
    } else {
        keysDown_.remove(key);
    }
    return true;
}

void TiltControl::hopButtonChanged(bool down) {
    hopHeld_ = down;
    if (down)
        hopTicksLeft_ = hopGraceTicks;
}

void TiltControl::releaseKeys() {
    keysDown_.clear();
    hopHeld_ = false;
}

Vec2 TiltControl::keyDirection() const {
    Vec2 least{0};
    Vec2 most{0};
    for (const int key : keysDown_) {
        const Vec2 direction = directionOf(settings_.commandOf(key));
        least = glm::min(least, direction);
        most = glm::max(most, direction);
    }
    return least + most;
}

Vec2 TiltControl::wantedLean() const {
    switch (source_) {
    case Source::pointer:
        return limitLength(pointer_ * (settings_.pointerSensitivity / reachShare), 1);
    case Source::stick:
        return limitLength(stick_ * settings_.stickSensitivity, 1);
    default:
        return limitLength(keyDirection(), 1);
    }
}

Tilt TiltControl::nextTilt(double maxDegrees, double yawDegrees) {
    const double milliseconds =
        source_ == Source::keys ? settings_.keySmoothingMilliseconds : settings_.smoothingMilliseconds;
    lean_ =
        glm::mix(wantedLean(), lean_, milliseconds > 0 ? std::exp(-1000 * tickSeconds / milliseconds) : 0);
    const Vec2 right{std::cos(glm::radians(yawDegrees)), std::sin(glm::radians(yawDegrees))};
    return quantiseTilt((right * lean_.x + leftOf(right) * lean_.y) * maxDegrees, maxDegrees);
}

bool TiltControl::nextHop() {
    const bool hop = hopHeld_ || hopTicksLeft_ > 0;
    hopTicksLeft_ = std::max(hopTicksLeft_ - 1, 0);
    return hop;
}

Input TiltControl::nextInput(SeatView seat, double yawDegrees) {
    const bool hop = nextHop();
    return {nextTilt(seat.level().parameters.maxTiltDegrees, yawDegrees),
            hop && seat.player().hop().isActive()};
}

} // namespace roulis
