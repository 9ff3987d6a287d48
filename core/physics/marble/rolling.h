// The rolling marble. Its velocity changes once a tick; then it moves in straight lines, event by event.
#pragma once

#include "core/level/model/parameters.h"
#include "core/physics/marble/tilt.h"
#include "core/physics/marble/wall_index.h"

#include <functional>
#include <memory>
#include <span>

namespace roulis {

struct Ball {
    Vec2 position{0};
    Vec2 velocity{0};
    /// State, changed one crossing at a time. Working it out from the position would livelock on borders.
    CellId cell{};
    /// How far the plan's directions are turned from the player's. Each seam of a cube may add to it, so that
    /// a marble that is steered straight on goes straight on.
    std::uint8_t quarterTurns = 0;
};

inline Ball carriedBy(const PlanMove& move, const Ball& ball) {
    return {move(ball.position), move.turn(ball.velocity), ball.cell,
            static_cast<std::uint8_t>((ball.quarterTurns + move.quarterTurns) & 3)};
}

struct RollingConstants {
    double mass;
    double friction;
    double restitution;
    Bounce bounce;
    double maxSpeed;
};

RollingConstants rollingConstants(const Parameters& parameters);

constexpr std::uint32_t noItem = UINT32_MAX;

struct Impact {
    Vec2 position;               ///< Of the marble's centre.
    Vec2 normal;                 ///< Away from the wall.
    double speed;                ///< Into the wall.
    std::uint32_t item = noItem; ///< The bumper, if it was no wall.
};

/// An upright cylinder that goes straight through the tick, and that no impact moves.
struct Cylinder {
    Vec2 centre{0};
    Vec2 velocity{0};
    double reach = 0; ///< Its radius plus the marble's.
    double restitution = 0;
};

/// Told what happens within a tick, in order. It also owns the bumpers.
class RollListener {
public:
    virtual ~RollListener() = default;
    /// The ball has just rebounded. Resting and sliding contacts are not reported.
    virtual void bounced(const Ball& /*ball*/, const Impact& /*impact*/) {}
    /// The ball's centre has just crossed into `ball.cell`. Returning false leaves it there for this tick.
    virtual bool entered(const Ball& /*ball*/) { return true; }
    /// The ball is about to cross a seam, which will do this to it.
    virtual void carried(const PlanMove& /*move*/) {}
    /// The ball's centre is in the item's zone; this may be said again. Returning false leaves it there.
    virtual bool touched(const Ball& /*ball*/, std::uint32_t /*item*/) { return true; }

    /// The bumper at the start of the tick.
    virtual Cylinder bumper(std::uint32_t /*item*/) const { return {}; }
    /// The bumper would pinch the ball after `seconds` of the tick. It must stand there for the rest of it.
    virtual void turnBack(std::uint32_t /*item*/, double /*seconds*/) {}
    /// The walls of mechanisms that the ball may meet. They stand still through the tick.
    virtual std::span<const SweptSegment> bars() const { return {}; }
    /// The ball's centre has come to an open edge, where its tick ends. `outwards` is of unit length.
    virtual void rolledOff(const Ball& /*ball*/, Vec2 /*outwards*/) {}
};

/// One marble's way through one tick, a piece at a time, so that several can go through it together.
class RollingBall {
public:
    virtual ~RollingBall() = default;
    /// Its velocity may be changed between advance() and the next secondsToEvent().
    virtual Ball& ball() = 0;
    virtual const RollingConstants& constants() const = 0;
    /// What brings a marble in that cell to where this one would meet it. There is none if it could not yet,
    /// as when it is under a bridge that this one is on.
    virtual std::optional<PlanMove> unfold(CellId /*cell*/) const { return PlanMove{}; }
    /// To the next impact or door, or to the end of the tick.
    virtual double secondsToEvent() = 0;
    /// By no more than secondsToEvent() last gave; by just that, it also resolves the event. Returns false
    /// once the marble's tick is over.
    virtual bool advance(double seconds) = 0;
    /// Stops the marble for the rest of the tick, when the events have run out.
    virtual void halt() = 0;
};

/// Gives the ball this tick's change of velocity. All the arguments must outlive the result.
std::unique_ptr<RollingBall> startRolling(Ball& ball, Vec2 acceleration, const RollingConstants& constants,
                                          const WallIndex& walls, RollListener& listener);

/// Takes a ball to the end of its tick.
using RollDriver = std::function<void(RollingBall&)>;

/// Advances the ball by one tick.
void rollBall(Ball& ball, Vec2 acceleration, const RollingConstants& constants, const WallIndex& walls,
              RollListener& listener, const RollDriver* driver = nullptr);

} // namespace roulis
