// Lines that follow the picture's flow, side by side.
#pragma once

#include "core/level/pictures/easel.h"
#include "core/math/random.h"

namespace roulis {

/// Evenly spaced streamlines: each starts a passage away from an earlier one, and stops when it comes too
/// near.
std::vector<Trace> flowingTraces(const Easel& easel, Random& random);

} // namespace roulis
