// Who is ahead while a race is on.
#pragma once

#include "core/game/world/race.h"
#include "core/maze/routes.h"

namespace roulis {

class DistanceField;

struct Standing {
    std::size_t seat;
    std::optional<std::int64_t> finishTicks;
    double shareDone; ///< Of the way from the start to the goal.
};

class RaceStandings {
public:
    /// The race may be under way.
    explicit RaceStandings(const Race& race);

    /// Those who have finished, quickest first, and then the rest by how far they have to go.
    std::vector<Standing> of(const Race& race) const;

private:
    double wayLeft(const Race& race, std::size_t seat) const;

    std::shared_ptr<const Course> course_;
    Distances doorsToGoal_;
    std::shared_ptr<const DistanceField> drawnWay_; ///< Null on a plain lattice.
    double wholeWay_;
};

} // namespace roulis
