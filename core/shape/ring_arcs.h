// Finds again the lines and arcs that a ring's many short sides stand for.
#pragma once

#include "core/math/curve.h"
#include "core/shape/ring.h"

namespace roulis {

/// A closed chain through some of the ring's corners. The others, and the middle of each side, are within the
/// tolerance of it. No arc is much more than a half circle.
Chain arcsOfRing(const Ring& ring, double tolerance);

} // namespace roulis
