// True curves joined end to end, for a pen, a laser or a file.
#pragma once

#include "core/level/model/free_board.h"

#include <span>
#include <vector>

namespace roulis {

/// Each curve once, in open chains of one thickness that carry straight on wherever they can. Curves join
/// only where their ends are exactly the same, and straight ones in a line become one.
std::vector<FreeWall> wallChains(std::span<const WallCurve> curves);

} // namespace roulis
