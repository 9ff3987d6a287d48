#include "app/play/run/play_camera.h"

#include "render/staging.h"

#include <cmath>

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

/// Leaves room for the board's tilting, and for a hint or the viewer's buttons below it.
Camera wholeBoard(const Level& level, double aspect) {
    Camera camera = framing({.pitchDegrees = playPitchDegrees}, level, aspect);
    camera.distance = std::max(1.12 * camera.distance, nearestWholeBoard);
    return camera;
}

bool isLarge(const Level& level, double aspect) {
    const Box board = level.graph().bounds().grown(1.5);
    return fitted({.pitchDegrees = playPitchDegrees}, board, aspect).distance > farthestWholeBoard;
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
    swoop_ = swoop;
    ageSeconds_ = 0;
}

Camera PlayCamera::goal(const Level& level, Vec2 marble, Vec2 velocity, double aspect) const {
    if (!isFollowing(level, aspect))
        return wholeBoard(level, aspect);
    const Vec2 ahead = marble + limitLength(velocity * 0.3, 2.5);
    if (style_ == CameraStyle::chase)
        return {.target = {ahead, 0}, .distance = 8, .pitchDegrees = 48, .fieldOfViewDegrees = 45};
    Camera camera{.distance = followingDistance / std::min(aspect, 1.0), .pitchDegrees = playPitchDegrees};
    camera.target = {keptOnBoard(ahead, level.graph().bounds(), Vec2(aspect, 1) * camera.halfHeight()), 0};
    return camera;
}

bool PlayCamera::advance(double seconds, const Frame& frame, Vec2 velocity, double aspect) {
    const std::optional<double> finishSeconds = frame.secondsSinceWin;
    const Level& level = *frame.level;
    const Vec2 marble(frame.marbles.front().pose.position);
    Camera wanted = goal(level, marble, velocity, aspect);
    if (finishSeconds)
        wanted = {.target = {marble, 0},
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
    // Easing lags, and a very fast marble would leave the picture.
    camera.target =
        wanted.target + Vec3(limitLength(camera.target - wanted.target, 0.8 * camera.halfHeight()), 0);
    current_ = camera;
    return distance(camera.eye(), wanted.eye()) > 0.002 * wanted.distance;
}

Camera PlayCamera::camera(const Pose& board) const {
    Camera camera = current_.value_or(Camera{});
    camera.target = board.apply(camera.target);
    return camera;
}

} // namespace roulis
