// The way up an island, as if it were straight: how it rises, and what is built along it.
#pragma once

#include "core/game/isles/island.h"
#include "core/math/random.h"

namespace roulis {

constexpr double paceMetres = 0.5;

/// Half a metre of trail. Sideways, the sea's side counts as positive.
struct Pace {
    double height = 0; ///< Above the foot of the climb.
    double halfWidth = 2.5;
    double bank = 0;  ///< How the ground rises towards the sea, in metres a metre.
    double chasm = 0; ///< How far the ground lies below the trail.
    double sway = 0;  ///< Of the trail itself, sideways.
    double weave = 0; ///< Of the line that is taken on it.
    double speed = 5;
    bool hop = false;
    bool haven = false;
    bool spur = false; ///< A plank leads out over the drop, to a pearl.
};

/// A fixture from one pace to another. It is round if they are the same.
struct Work {
    Fixture::Kind kind;
    std::size_t from;
    std::size_t to;
    double halfWidth;
    double height; ///< Of its top, or of the ground under a boulder.
    double aside = 0;
};

struct ClimbPlan {
    std::vector<Pace> paces;
    std::vector<Work> works;
};

ClimbPlan planClimb(Climb climb, Random& random);

} // namespace roulis
