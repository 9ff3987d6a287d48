// The places where two walls stand too close for the marble to pass between them.
#pragma once

#include "core/level/model/level.h"
#include "core/level/reach/barrier.h"

namespace roulis {

/// From the face of one wall to that of the other, where each gap is narrowest. A corner is no gap. It is
/// empty on a plain lattice. With a `leastWidth` below 0, it has those that the walls' thickness closes too.
std::vector<Segment> tightGaps(const Level& level, double leastWidth = 0.02);

struct Pinch {
    Segment across; ///< From the first one's curve to the second's.
    double room;    ///< For a marble that keeps as clear of both as it can.
    Vec2 middle;    ///< Where that marble is.
};

/// Each place where the two come near each other, and leave the marble no room.
std::vector<Pinch> pinchesBetween(const Barrier& first, const Barrier& second);

} // namespace roulis
