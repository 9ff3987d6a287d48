// What the autopilot and the racing bots ask about mechanisms.
#pragma once

#include "core/game/world/world.h"
#include "core/level/reach/errand_plan.h"

namespace roulis {

/// The plan's advice for this marble, as things stand.
Advice adviseOnErrands(const ErrandPlan& plan, SeatView seat);

bool hasFetchedAll(const ErrandPlan& plan, SeatView seat);

/// The velocity that takes the marble to the middle of a platform, and keeps it there, if one is near.
std::optional<Vec2> velocityToRide(SeatView seat);

/// Whether a cannon holds the marble.
bool isLoaded(SeatView seat);

} // namespace roulis
