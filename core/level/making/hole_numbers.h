// Numbers a level's holes as the wooden toy does.
#pragma once

#include "core/base/result.h"
#include "core/level/model/level.h"

namespace roulis {

/// From 1, in the order in which the guide line passes nearest to each. It refuses a level with no guide
/// line, or with more holes than there are numbers.
Result<Level> numberedAlongGuideLine(Level level);

} // namespace roulis
