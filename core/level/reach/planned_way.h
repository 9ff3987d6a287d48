// The way through a level whose switches, portals or pearls decide it.
#pragma once

#include "core/level/reach/way.h"

namespace roulis {

struct PlannedWay {
    Way way;
    double length; ///< Of what is rolled.
};

/// There is none if the level has no errands, or if no plan is found for them.
std::optional<PlannedWay> plannedWay(const Level& level);

/// The time that a player may lose in waiting for a mechanism, and for each of a level's once.
double secondsOfWaiting(const Item& item);
double secondsOfWaiting(const Level& level);

} // namespace roulis
