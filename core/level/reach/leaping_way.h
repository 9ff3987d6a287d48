// The way through the doors where it has to leap a hole or a bumper. Like searchWay(), it decides time
// limits.
#pragma once

#include "core/level/reach/way_search.h"

namespace roulis {

/// For a level with no way by rolling. The line crosses only what lies in a ramp's throw, or what a hop that
/// can be reached may clear, and only where it cannot go round.
std::optional<Way> searchLeapingWay(const Level& level, WayBudget& budget);

} // namespace roulis
