// Distances to straight segments, which is what every wall and door is.
#pragma once

#include "core/math/vec.h"

namespace roulis {

struct Segment {
    Vec2 from;
    Vec2 to;

    Vec2 middle() const { return (from + to) / 2.0; }
    double length() const { return glm::distance(from, to); }
};

Vec2 nearestPoint(const Segment& segment, Vec2 point);
double distanceBetween(const Segment& segment, Vec2 point);
double distanceBetween(const Segment& a, const Segment& b);

} // namespace roulis
