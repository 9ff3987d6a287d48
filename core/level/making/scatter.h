// Items placed by a seed, along and beside the route, always leaving the marble a way past.
#pragma once

#include "core/base/result.h"
#include "core/level/model/level.h"

namespace roulis {

/// Replaces the level's items, and notes the scatter in it. Each share draws from its own stream of chance.
void scatterItems(Level& level, const Scatter& scatter);

/// "0.5" for every share, "holes=1,ice=0.3" for those alone, or both: "0.5,bumpers=0,seed=7".
Result<Scatter> parseScatter(std::string_view text, std::uint64_t defaultSeed);

} // namespace roulis
