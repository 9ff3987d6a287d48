// A model of someone's first go at a level, to judge time limits by.
#pragma once

#include "core/game/world/world.h"

namespace roulis::scenes {

/// Looks for 2 s, then rolls at a cautious pace. It sees the marble a quarter of a second late, aims with an
/// error, and takes two wrong turnings, each up to three cells deep. It knows nothing of items.
/// Returns the seconds that it takes with no time limit, or infinity.
double newcomerSeconds(const Level& level, std::uint64_t seed);

} // namespace roulis::scenes
