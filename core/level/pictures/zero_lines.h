// The lines along which a field changes sign, by marching squares.
#pragma once

#include "core/level/pictures/easel.h"
#include "core/math/random.h"

namespace roulis {

/// They have a point for each pixel that they cross. A closed line starts at a random place, and stops just
/// short of it.
std::vector<Trace> zeroLines(const SampledField<double>& field, Random& random);

} // namespace roulis
