// What hops and ramps change about a level: walls may be cleared, and any cell may be landed in.
#pragma once

#include "core/level/items/item_table.h"
#include "core/level/model/level.h"
#include "core/level/model/rulebook.h"

namespace roulis {

/// Whether doors lead from the start to a hop bonus, a ramp, a cannon or a portal. If so, a missing route
/// does not show that there is no way.
bool canLeaveFloor(const Level& level);

/// The cells from which the marble can roll to the start, a goal, a hop bonus, a ramp or a link.
CellSet cellsThatLeadOn(const Level& level, Rulebook rulebook = {});

/// The upward speed with which a hop or a ramp sends the marble to its height.
double launchSpeed(const Item& launcher, const Parameters& parameters);

/// Where a marble that rolls straight on to the ramp comes down, on a level board with nothing in its way.
Vec2 rampLanding(const Item& ramp, const Parameters& parameters);

/// How far from there the steepest tilt can bring it down.
double driftInAir(const Item& ramp, const Parameters& parameters);

} // namespace roulis
