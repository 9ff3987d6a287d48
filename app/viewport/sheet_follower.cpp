#include "app/viewport/sheet_follower.h"

#include "render/folding.h"

#include <glm/ext/quaternion_common.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace roulis {
namespace {

constexpr double turnSeconds = 0.11;
/// However fast the marble rolls, it stays this near to the top. With the lean at a cube's edge and the
/// board's tilt, much more would turn its face out of sight.
constexpr double greatestLagRadians = 0.2;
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
    // Only the lag of the top is limited. A twist about it may take its time.
    const double lag =
        std::acos(std::clamp((shown.turn * conjugate(wanted.turn) * Vec3(0, 0, 1)).z, -1.0, 1.0));
    const double decay = std::exp(-seconds / turnSeconds);
    const double allowed = hasRolled ? std::max(lagRadians_ * decay, greatestLagRadians) : infinity;
    const double kept = lag * decay > allowed ? allowed / lag : decay;
    lagRadians_ = lag * kept;
    shown.turn = normalize(glm::slerp(wanted.turn, shown.turn, kept));

    const double climb = wanted.floor - shown.floor;
    const double stride = floorsASecond * std::max(std::abs(climb), 1.0) * seconds;
    shown.floor += std::clamp(climb, -stride, stride);

    frame.focus = shown_ = shown;
    return std::abs(dot(shown.turn, wanted.turn)) < std::cos(5e-4) || std::abs(climb) > stride;
}

} // namespace roulis
