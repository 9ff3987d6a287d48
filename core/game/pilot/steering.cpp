#include "core/game/pilot/steering.h"

#include <algorithm>

namespace roulis {
namespace {

/// Head for the point this far along the way, at this many times the corner speed.
struct Pursuit {
    double lookAhead;
    double speed;
};

constexpr std::array<Pursuit, 7> pursuits{
    {{0.2, 0.3}, {0.3, 0.7}, {0.6, 0.7}, {0.5, 1.1}, {1.0, 1.1}, {0.8, 2.5}, {0, 0}}};

/// Ahead and to the left, all round.
constexpr std::array<Vec2, 8> bearings{
    {{1, 0}, {0.707, 0.707}, {0.707, -0.707}, {0, 1}, {0, -1}, {-0.707, 0.707}, {-0.707, -0.707}, {-1, 0}}};

} // namespace

Steering::Steering(const Parameters& parameters)
    : maxDegrees_(parameters.maxTiltDegrees),
      fullAcceleration_(
          std::max(length(slopeAcceleration(quantiseTilt({45, 0}, maxDegrees_), parameters.gravity)), 1e-9)),
      cornerSpeed_(std::min({std::sqrt(std::min(fullAcceleration_, 25.0)), parameters.maxSpeed,
                             fullAcceleration_ * parameters.ballMass / std::max(parameters.friction, 1e-9)})),
      ticksPerMove_(static_cast<int>(std::clamp(0.35 / cornerSpeed_ * ticksPerSecond, 8.0, 1200.0))) {}

void Steering::listMoves(const World& world, const DistanceField& field,
                         const DistanceField::Reading& reading, bool bold, std::vector<Input>& moves) const {
    const Ball& ball = world.ball();
    const RollingConstants constants = constantsUnderEffects(world.level(), world.player());
    const double drag = constants.friction *
                        world.course->walls.around(ball.cell).frictionFactorAt(ball.position) /
                        constants.mass;
    const double settlingSeconds = 1.5 * ticksPerMove_ * tickSeconds;
    const Vec2 sway = world.player().sway;
    // The board takes a moment to answer, so steer by the velocity that the marble will have by then.
    const Vec2 velocity = ball.velocity + pullOn(world.player(), ball) * (0.05 / (1 + 0.05 * drag));

    moves.clear();
    const auto addMove = [&](Vec2 wanted) {
        const Vec2 acceleration = (wanted - velocity) / settlingSeconds + wanted * drag - sway;
        moves.push_back(
            {quantiseTilt(quarterTurned(acceleration, -ball.quarterTurns) * (maxDegrees_ / fullAcceleration_),
                          maxDegrees_)});
    };
    for (const Pursuit& pursuit : pursuits)
        addMove(directionOf(field.ahead(reading, pursuit.lookAhead) - ball.position) *
                (pursuit.speed * cornerSpeed_));
    if (const std::optional<Vec2> riding = velocityToRide(world))
        addMove(*riding);
    if (field.needsHops() && world.player().hop().isActive())
        for (std::size_t at = 0; at < pursuits.size(); ++at)
            moves.push_back({moves[at].tilt, true});
    if (!bold)
        return;
    const Vec2 forward =
        quarterTurned(directionOf(field.ahead(reading, 0.4) - ball.position), -ball.quarterTurns);
    for (const Vec2 bearing : bearings)
        moves.push_back(
            {quantiseTilt((forward * bearing.x + leftOf(forward) * bearing.y) * maxDegrees_, maxDegrees_)});
}

Input turnTowards(SeatView seat, Tilt target) {
    const Tilt now = seat.player().tilt;
    if (now == target)
        return {target};
    constexpr double hundredthsPerTick =
        handDegreesPerSecond * 100 / ticksPerSecond - 2; // Less the rounding.
    const glm::ivec2 turn = limitLength({target.x - now.x, target.y - now.y}, hundredthsPerTick);
    return {limitTilt({static_cast<std::int16_t>(now.x + turn.x), static_cast<std::int16_t>(now.y + turn.y)},
                      seat.level().parameters.maxTiltDegrees)};
}

} // namespace roulis
