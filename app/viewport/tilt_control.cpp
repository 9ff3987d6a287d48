#include "app/viewport/tilt_control.h"

#include <array>
#include <cmath>

namespace roulis {
namespace {

constexpr double pointerEaseSeconds = 0.05;
/// Slower, so that a tap gives a gentle slope.
constexpr double keyEaseSeconds = 0.13;

struct TiltKeys {
    Qt::Key arrow;
    Qt::Key letter;
    Vec2 direction;
};

constexpr std::array tiltKeys{
    TiltKeys{Qt::Key_Up, Qt::Key_W, {0, 1}},
    TiltKeys{Qt::Key_Down, Qt::Key_S, {0, -1}},
    TiltKeys{Qt::Key_Left, Qt::Key_A, {-1, 0}},
    TiltKeys{Qt::Key_Right, Qt::Key_D, {1, 0}},
};

} // namespace

void TiltControl::hold() {
    source_ = keysDown_.empty() ? Source::none : Source::keys;
    lean_ = Vec2(0);
}

void TiltControl::pointerMoved(QPointF position, QSizeF view) {
    const Vec2 offset{position.x() - view.width() / 2, view.height() / 2 - position.y()};
    const Vec2 before =
        std::exchange(pointer_, offset / (reachShare * std::min(view.width(), view.height())));
    // After the keys too, the pointer takes over only from the middle: a nudged mouse must not throw the
    // board.
    if (length(pointer_) < centreShare && keysDown_.empty() &&
        (source_ != Source::keys || before != pointer_))
        source_ = Source::pointer;
}

bool TiltControl::keyChanged(int key, bool down) {
    if (std::ranges::none_of(tiltKeys,
                             [&](const TiltKeys& keys) { return keys.arrow == key || keys.letter == key; }))
        return false;
    if (down) {
        keysDown_.insert(key);
        source_ = Source::keys;
    } else {
        keysDown_.remove(key);
    }
    return true;
}

Vec2 TiltControl::keyDirection() const {
    Vec2 sum{0};
    for (const TiltKeys& keys : tiltKeys)
        if (keysDown_.contains(keys.arrow) || keysDown_.contains(keys.letter))
            sum += keys.direction;
    return sum;
}

Tilt TiltControl::nextTilt(double maxDegrees, double yawDegrees) {
    const bool pointing = source_ == Source::pointer;
    const Vec2 wanted = limitLength(pointing ? pointer_ : keyDirection(), 1);
    lean_ +=
        (wanted - lean_) * (1 - std::exp(-tickSeconds / (pointing ? pointerEaseSeconds : keyEaseSeconds)));
    const Vec2 right{std::cos(glm::radians(yawDegrees)), std::sin(glm::radians(yawDegrees))};
    return quantiseTilt((right * lean_.x + leftOf(right) * lean_.y) * maxDegrees, maxDegrees);
}

} // namespace roulis
