// Turns a line of many points, such as a stroke of the hand, into a few smooth arcs.
#pragma once

#include "core/math/curve.h"

namespace roulis {

/// A chain that keeps within the tolerance of the points, and has no kink except where they turn a corner. It
/// keeps the first and the last. The tolerance should be above the points' jitter.
Chain fitChain(std::span<const Vec2> points, Closure closure, double tolerance);

} // namespace roulis
