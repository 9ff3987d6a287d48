// The way to the goal, which all the bots on a course share.
#pragma once

#include "core/game/pilot/steering.h"
#include "core/maze/routes.h"

namespace roulis {

class RouteGuide {
public:
    explicit RouteGuide(std::shared_ptr<const Course> course);

    /// The point about this much farther along the way.
    Vec2 ahead(SeatView own, double length) const;
    /// Of that way. It is infinite where the guide knows only the doors.
    double lengthLeft(SeatView own) const;
    /// Whether the way leaps just ahead, and a hop made now would come down well along it.
    bool advisesHop(SeatView own) const;
    /// The bonuses whose taking changes the way.
    std::vector<std::uint32_t> errands() const;
    const Level& level() const { return course_->level; }

private:
    void planTimeBonuses();
    const DistanceField& fieldFor(SeatView own) const;

    std::shared_ptr<const Course> course_;
    Distances doorsToGoal_;
    CellSet region_;
    DistanceField field_;
    std::optional<ErrandPlan> plan_; ///< It comes before all the others, wherever it knows a way.
    /// These two are for a level that rolling and ramps cannot finish.
    std::optional<DistanceField> hopping_;
    std::vector<DistanceField> toHopBonuses_;
    /// For a level whose time limit is too short without them, in the order in which they are fetched.
    std::vector<std::pair<std::uint32_t, DistanceField>> toTimeBonuses_;
};

} // namespace roulis
