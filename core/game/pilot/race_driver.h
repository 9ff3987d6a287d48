// A bot's hand in a race. Unlike the autopilot it plans nothing, so it costs next to nothing and recovers
// from any shove: it only follows the way downhill, slows for corners and holes, and leaps where it must.
#pragma once

#include "core/game/pilot/steering.h"
#include "core/game/world/race.h"
#include "core/math/random.h"
#include "core/maze/routes.h"

namespace roulis {

/// The way to the goal, which all the bots on a course share.
class RouteGuide {
public:
    explicit RouteGuide(std::shared_ptr<const Course> course);

    /// The point about this much farther along the way.
    Vec2 ahead(const World& world, double length) const;
    /// Whether the way leaps just ahead, and a hop made now would come down well along it.
    bool advisesHop(const World& world) const;
    const Level& level() const { return course_->level; }

private:
    const DistanceField& fieldFor(const World& world) const;

    std::shared_ptr<const Course> course_;
    Distances doorsToGoal_;
    CellSet region_;
    DistanceField field_;
    /// These two are for a level that rolling and ramps cannot finish.
    std::optional<DistanceField> hopping_;
    std::vector<DistanceField> toHopBonuses_;
};

class RaceDriver {
public:
    /// The seed sets its pace.
    RaceDriver(std::shared_ptr<const RouteGuide> guide, std::uint64_t seed);

    /// Call it once a tick.
    Input steer(const Race& race, std::size_t seat);

private:
    Vec2 wantedVelocity(const World& world) const;
    Tilt chooseTilt(const World& world);

    std::shared_ptr<const RouteGuide> guide_;
    Steering steering_;
    Random random_;
    double pace_;
    Tilt target_;
    Vec2 stuckAt_{0};
    std::int64_t stuckSinceTick_ = 0;
    std::int64_t wrigglingUntilTick_ = 0;
};

} // namespace roulis
