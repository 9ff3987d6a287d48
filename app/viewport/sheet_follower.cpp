#include "app/viewport/sheet_follower.h"

#include "render/folding.h"

#include <glm/ext/quaternion_common.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace roulis {
namespace {

constexpr double turnSeconds = 0.11;
/// However fast the marble rolls, it stays this near to the top.
constexpr double greatestLagRadians = 0.55;
/// Faster than any ride.
constexpr double floorsASecond = 6;

} // namespace

bool SheetFollower::follow(Frame& frame, double seconds) {
    if (!frame.focus || !isFolded(*frame.level))
        return false;
    const SheetFocus wanted = *frame.focus;
    SheetFocus shown = shown_.value_or(wanted);

    const Vec3 marble = marbleInSpace(*frame.level, frame.marbles.front()).position;
    const bool hasRolled = distance(std::exchange(marble_, marble), marble) <
                           2 * frame.level->parameters.maxSpeed * seconds + 0.5;
    const double apart = 2 * std::acos(std::min(std::abs(dot(shown.turn, wanted.turn)), 1.0));
    const double kept = std::exp(-seconds / turnSeconds);
    lagRadians_ =
        std::min(apart * kept, hasRolled ? std::max(lagRadians_ * kept, greatestLagRadians) : infinity);
    shown.turn = normalize(glm::slerp(wanted.turn, shown.turn, apart > 1e-6 ? lagRadians_ / apart : 0.0));

    const double climb = wanted.floor - shown.floor;
    const double stride = floorsASecond * std::max(std::abs(climb), 1.0) * seconds;
    shown.floor += std::clamp(climb, -stride, stride);

    frame.focus = shown_ = shown;
    return lagRadians_ > 1e-3 || std::abs(climb) > stride;
}

} // namespace roulis
