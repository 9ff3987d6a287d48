// Finds the marble's way round holes, standing bumpers and tight doors, from one waypoint to the next. Time
// limits come from the cells that it chooses, so a change to them needs a new Rulebook.
#pragma once

#include "core/level/reach/way.h"

namespace roulis {

/// What searches may still spend, in looks at an obstacle. A bound in time would differ between machines.
struct WayBudget {
    explicit WayBudget(const Level& level)
        : looksLeft(30'000'000 + 100 * std::int64_t{level.graph().cellCount()}) {}

    std::int64_t looksLeft;
};

/// Keeps to the level's door route if it can. The way is empty if there is none. There is no answer if the
/// board is so crowded that the budget runs out.
std::optional<Way> searchWay(const Level& level, WayBudget& budget);

} // namespace roulis
