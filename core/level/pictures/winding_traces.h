// Lines that wind evenly over the picture in no one direction, like the folds of a brain coral.
#pragma once

#include "core/level/pictures/easel.h"
#include "core/math/random.h"

namespace roulis {

/// They are the borders of the stripes in a Turing pattern, which grows from noise and from the picture's
/// edges.
std::vector<Trace> windingTraces(const Easel& easel, Random& random);

} // namespace roulis
