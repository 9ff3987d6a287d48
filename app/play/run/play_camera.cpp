#include "app/play/run/play_camera.h"

#include "render/folding.h"
#include "render/staging.h"

#include <cmath>
#include <utility>

namespace roulis {
namespace {

constexpr double playPitchDegrees = 68;
/// Nearer than this, a tiny board would loom.
constexpr double nearestWholeBoard = 12;
/// Beyond this, the marble would be too small to steer.
constexpr double farthestWholeBoard = 42;
constexpr double followingDistance = 26;
/// From farther off, a swoop is a blur.
constexpr double farthestSwoop = 250;
constexpr double swoopWaitSeconds = 0.6;

/// From lower down, the face beyond a cube's far edge would be hard to see.
constexpr double cubePitchDegrees = 85;

bool isCube(const Level& level) {
    return level.graph().form() == BoardForm::cube;
}

/// Leaves room for the board's tilting, and for a hint or the viewer's buttons below it.
Camera wholeBoard(const Level& level, double aspect) {
    const Bulk bulk = bulkOf(level, {.floor = 0});
    Camera camera = framing({.pitchDegrees = isCube(level) ? cubePitchDegrees : playPitchDegrees}, level,
                            aspect, {.floor = 0});
    if (level.graph().form() == BoardForm::cylinder) { // It turns only on its axis, so it needs less room.
        camera = fitted(camera, bulk.footprint.grown(1.2), aspect);
        camera.target.z = bulk.top * 0.5;
    }
    camera.distance = std::max(1.12 * camera.distance, nearestWholeBoard);
    return camera;
}

bool isLarge(const Level& level, double aspect) {
    // A cube is always followed, or turning it would carry the marble backwards over the screen.
    const Box board = bulkOf(level).footprint.grown(1.5);
    return isCube(level) ||
           fitted({.pitchDegrees = playPitchDegrees}, board, aspect).distance > farthestWholeBoard;
}

/// Keeps the view from wandering far off the board.
Vec2 keptOnBoard(Vec2 target, const Box& board, Vec2 halfView) {
    const Vec2 slack = glm::max(board.size() / 2.0 - halfView * 0.62, 0.0);
    return glm::clamp(target, board.centre() - slack, board.centre() + slack);
}

} // namespace

CameraStyle PlayCamera::cycle(const Level& level, double aspect) {
    if (style_ == CameraStyle::chase)
        style_ = isLarge(level, aspect) ? CameraStyle::wholeBoard : CameraStyle::automatic;
    else if (style_ == CameraStyle::wholeBoard && isLarge(level, aspect))
        style_ = CameraStyle::automatic;
    else
        style_ = CameraStyle::chase;
    return isFollowing(level, aspect) ? style_ : CameraStyle::wholeBoard;
}

bool PlayCamera::isFollowing(const Level& level, double aspect) const {
    return style_ == CameraStyle::chase || (style_ == CameraStyle::automatic && isLarge(level, aspect));
}

void PlayCamera::cut(bool swoop) {
    current_.reset();
    sheets_.cut();
    swoop_ = swoop;
    ageSeconds_ = 0;
}

Camera PlayCamera::goal(const Level& level, Vec3 marble, Vec2 velocity, double aspect) const {
    if (!isFollowing(level, aspect))
        return wholeBoard(level, aspect);
    if (isCube(level)) {
        // A long lens shows more of the faces at the sides.
        Camera camera{.target = marble, .pitchDegrees = cubePitchDegrees, .fieldOfViewDegrees = 20};
        const double half = std::min(0.8 * level.graph().sheets().pitch + 1.3, 7.0);
        camera.distance *=
            (style_ == CameraStyle::chase ? 0.6 : 1) * half / camera.halfHeight() / std::min(aspect, 1.0);
        return camera;
    }
    const Vec2 ahead = Vec2(marble) + limitLength(velocity * Vec2(isRound(level) ? 0 : 0.3, 0.3), 2.5);
    if (style_ == CameraStyle::chase)
        return {.target = {ahead, marble.z}, .distance = 8, .pitchDegrees = 48, .fieldOfViewDegrees = 45};
    Camera camera{.distance = followingDistance / std::min(aspect, 1.0), .pitchDegrees = playPitchDegrees};
    camera.target = {keptOnBoard(ahead, bulkOf(level).footprint, Vec2(aspect, 1) * camera.halfHeight()),
                     marble.z};
    return camera;
}

bool PlayCamera::advance(double seconds, Frame& frame, Vec2 velocity, double aspect) {
    const std::optional<double> finishSeconds = frame.secondsSinceWin;
    const Level& level = *frame.level;
    const bool turning = sheets_.follow(frame, seconds);
    // On a cube it stays over the same place, so that the cube seems to turn about the marble.
    if (const Pose before = std::exchange(fold_, foldedToScene(frame));
        current_ && isCube(level) && (finishSeconds || isFollowing(level, aspect)))
        current_->target = (fold_ * before.inverse()).apply(current_->target);
    MarbleView grounded = frame.marbles.front();
    grounded.pose.position.z = 0;
    Vec3 marble = marbleInScene(frame, grounded).position;
    if (!isCube(level))
        marble.z = bulkOf(level).top;
    Camera wanted = goal(level, marble, velocity, aspect);
    if (finishSeconds)
        wanted = {.target = marble,
                  .distance = 13,
                  .yawDegrees = 28 * std::tanh(*finishSeconds / 2),
                  .pitchDegrees = 50};

    ageSeconds_ += seconds;
    const Camera whole = wholeBoard(level, aspect);
    const bool swooping = swoop_ && whole.distance < farthestSwoop;
    if (swooping && ageSeconds_ < swoopWaitSeconds)
        current_ = whole;
    Camera camera = current_.value_or(wanted);

    const bool leisurely = finishSeconds || (swooping && ageSeconds_ < 2);
    const double share = 1 - std::exp(-seconds / (leisurely ? 0.45 : 0.2));
    camera.target = glm::mix(camera.target, wanted.target, share);
    for (const auto number :
         {&Camera::distance, &Camera::yawDegrees, &Camera::pitchDegrees, &Camera::fieldOfViewDegrees})
        camera.*number = std::lerp(camera.*number, wanted.*number, share);
    const bool steady = !finishSeconds && !isAtSea(level) && !isFollowing(level, aspect);
    steadyShare_ = std::lerp(steadyShare_, steady ? 1.0 : 0.0, current_ ? share : 1.0);
    // Easing lags, and a very fast marble would leave the picture.
    const Vec3 lag = camera.target - wanted.target;
    camera.target =
        wanted.target + Vec3(limitLength(lag, (isCube(level) ? 0.3 : 0.8) * camera.halfHeight()), lag.z);
    current_ = camera;
    return turning || distance(camera.eye(), wanted.eye()) > 0.002 * wanted.distance;
}

Camera PlayCamera::camera(const Pose& board) const {
    Camera camera = current_.value_or(Camera{});
    camera.target = glm::mix(board.apply(camera.target), camera.target, steadyShare_);
    return camera;
}

} // namespace roulis
