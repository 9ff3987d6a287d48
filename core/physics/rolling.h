// The rolling marble. Its velocity changes once a tick; then it moves in straight lines, event by event.
#pragma once

#include "core/level/parameters.h"
#include "core/physics/tilt.h"
#include "core/physics/wall_index.h"

namespace roulis {

struct Ball {
    Vec2 position{0};
    Vec2 velocity{0};
    /// State, changed one crossing at a time. Working it out from the position would livelock on borders.
    CellId cell{};
};

struct RollingConstants {
    double mass;
    double friction;
    double restitution;
    Bounce bounce;
    double maxSpeed;
};

RollingConstants rollingConstants(const Parameters& parameters);

struct Impact {
    Vec2 position; ///< Of the marble's centre.
    Vec2 normal;   ///< Away from the wall.
    double speed;  ///< Into the wall.
};

/// Told what happens within a tick, in order.
class RollListener {
public:
    virtual ~RollListener() = default;
    /// The ball has just rebounded. Resting and sliding contacts are not reported.
    virtual void bounced(const Ball& /*ball*/, const Impact& /*impact*/) {}
    /// The ball's centre has just crossed into `ball.cell`. Returning false leaves it there for this tick.
    virtual bool entered(const Ball& /*ball*/) { return true; }
};

/// Advances the ball by one tick.
void rollBall(Ball& ball, Vec2 acceleration, const RollingConstants& constants, const WallIndex& walls,
              RollListener& listener);

} // namespace roulis
