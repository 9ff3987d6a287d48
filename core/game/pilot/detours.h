// Which bonuses are worth leaving the route for.
#pragma once

#include "core/level/reach/item_map.h"

namespace roulis {

/// The time bonuses that give more than they cost at this pace, nearest the start first.
std::vector<std::uint32_t> bonusesWorthADetour(const ItemMap& items, double secondsPerDoor, std::size_t most);

} // namespace roulis
