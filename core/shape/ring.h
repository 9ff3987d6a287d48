// Closed polygons in the plane. What a ring encloses lies to its left, so holes run clockwise.
#pragma once

#include "core/math/vec.h"

#include <vector>

namespace roulis {

using Ring = std::vector<Vec2>;
using Rings = std::vector<Ring>;

/// Positive for an anticlockwise ring.
double signedArea(const Ring& ring);
Box boundsOf(const Rings& rings);

/// Anticlockwise. Its chords stay within `tolerance` of the circle, and it reaches all four compass points.
Ring circleRing(Vec2 centre, double radius, double tolerance);
Ring boxRing(const Box& box);

/// The smallest convex ring round them all.
Ring hullOf(const Rings& rings);

/// By the even-odd rule.
bool isWithin(const Rings& rings, Vec2 point);
/// The nearest point on any of their sides.
Vec2 nearestOn(const Rings& rings, Vec2 point);

/// Each ring moved `distance` to its left, rounded where it turns away. The rings may cross themselves and
/// each other: the offset region is where they wind anticlockwise more often than clockwise.
Rings offsetRings(const Rings& rings, double distance, double tolerance);

} // namespace roulis
