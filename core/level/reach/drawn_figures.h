// The figures of a drawn board, as a person would count them in the drawing.
#pragma once

#include "core/level/reach/way.h"

namespace roulis {

/// A lattice with no free walls is measured by its own cells. Otherwise `cells`, `passages` and `reachable`
/// count pieces, a loop is an island of wall, and a dead end is a branch with more floor than a square cell.
Statistics measureDrawnLevel(const Level& level, const Way& way);

} // namespace roulis
