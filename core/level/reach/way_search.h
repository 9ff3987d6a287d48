// Finds the marble's way round holes, standing bumpers and tight doors, from one waypoint to the next. Time
// limits come from the cells that it chooses, so a change to them needs a new Rulebook.
#pragma once

#include "core/level/reach/way.h"

namespace roulis {

/// Keeps to `route`, the level's door route, if it can. The way is empty if there is none. There is no answer
/// if the board is so crowded that the search gives up.
std::optional<Way> searchWay(const Level& level, const std::vector<CellId>& route);

} // namespace roulis
