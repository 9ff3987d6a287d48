// Whether the marble has room between the walls. A doubt counts against it when a maze is made, and for it
// when a level is judged.
#pragma once

#include "core/level/model/level.h"

namespace roulis {

/// Whether the marble's centre can be anywhere on the door, with a little to spare.
bool marbleCrosses(const Level& level, EdgeId edge);
/// False only if it certainly cannot.
bool marbleMayCross(const Level& level, EdgeId edge);
/// A quick look, which passes most doors of most levels and so saves a search.
bool isWideDoor(const Level& level, EdgeId edge);

/// Whether the marble can sit with its centre at this point of the cell, with a little to spare.
bool marbleFits(const Level& level, CellId cell, Vec2 point);
/// Whether it starts clear of the walls, if only just.
bool marbleMayStart(const Level& level);

} // namespace roulis
