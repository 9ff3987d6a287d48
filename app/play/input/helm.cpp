#include "app/play/input/helm.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

/// A hand that is only steering strays this far up or down.
constexpr double slackLean = 0.4;
constexpr double hoistSeconds = 0.7;

/// In steps, so that a recording is short.
std::int8_t notched(double share) {
    constexpr int notches = 20;
    return static_cast<std::int8_t>(std::lround(share * notches) * (fullHelm / notches));
}

} // namespace

Input Helm::next(TiltControl& control) {
    control.nextTilt(1, 0);
    const Vec2 lean = control.lean();
    if (std::abs(lean.y) > slackLean)
        sail_ = std::clamp(sail_ + std::copysign(tickSeconds / hoistSeconds, lean.y), 0.0, 1.0);
    const bool astern = sail_ == 0 && lean.y < -slackLean;
    return {.rudder = notched(lean.x), .sail = notched(astern ? -1 : sail_)};
}

QString Helm::instructions(const TiltControl& control, bool withGamepad) {
    if (withGamepad)
        return QCoreApplication::translate(
            "Helm", "Push the stick up to set the sail, down to furl it, and sideways to steer.");
    const TiltSettings& keys = control.settings();
    return QCoreApplication::translate(
               "Helm",
               "Hold %1 to set the sail, and %2 to furl it. Steer with %3 and %4. The mouse does the same.")
        .arg(keys.keyName(KeyCommand::up), keys.keyName(KeyCommand::down), keys.keyName(KeyCommand::left),
             keys.keyName(KeyCommand::right));
}

} // namespace roulis
