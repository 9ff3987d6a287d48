// A bot's hand in a race. Unlike the autopilot it keeps no plan, so it costs little and recovers from any
// shove. It follows the guide, slows for corners, and looks a moment ahead where there is a hole or a patrol.
#pragma once

#include "core/game/pilot/route_guide.h"
#include "core/game/world/race.h"
#include "core/math/random.h"

namespace roulis {

class RaceDriver {
public:
    /// The seed sets its pace.
    RaceDriver(std::shared_ptr<const RouteGuide> guide, std::uint64_t seed);

    /// Call it once a tick.
    Input steer(const Race& race, std::size_t seat);

private:
    enum class Gait { usual, hurrying, waiting, backing, riding };

    Tilt chooseTilt(const Race& race, std::size_t seat);
    Gait gaitAmongRivals(const Race& race, std::size_t seat) const;
    Gait safestGait(SeatView own, Gait preferred) const;
    double riskOf(World world, Gait gait) const;
    Tilt tiltFor(SeatView own, Gait gait) const;
    Vec2 wantedVelocity(SeatView own, Gait gait) const;

    std::shared_ptr<const RouteGuide> guide_;
    Steering steering_;
    Random random_;
    double pace_;
    Tilt target_;
    Gait gait_ = Gait::usual;
    Vec2 stuckAt_{0};
    std::int64_t stuckSinceTick_ = 0;
    std::int64_t wrigglingUntilTick_ = 0;
};

} // namespace roulis
