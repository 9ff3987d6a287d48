// When a disc that moves in a straight line first touches something. A marble of radius r against a wall t
// thick is a disc of radius r + t/2 against a bare segment.
#pragma once

#include "core/math/segment.h"

#include <algorithm>
#include <cmath>

namespace roulis {

/// A slower approach is no impact. Otherwise a sliding contact would be hit again at once, for ever.
constexpr double slowestImpact = 1e-9;

/// max(x, 0) with no branch: the sign of a speed is too hard for a processor to predict.
inline double positivePart(double x) {
    return (x + std::abs(x)) * 0.5;
}

/// A segment, made ready for sweeps.
struct SweptSegment {
    Vec2 from;
    Vec2 along; ///< Of unit length.
    double length;

    explicit SweptSegment(const Segment& segment)
        : from(segment.from), along(normalize(segment.to - segment.from)), length(segment.length()) {}

    /// From the nearest point of the segment to `point`.
    Vec2 offsetTo(Vec2 point) const {
        const Vec2 relative = point - from;
        const double ahead = dot(relative, along);
        // Beside the segment the offset is exactly square to it, so that sliding does not drift inwards.
        if (ahead >= 0 && ahead <= length)
            return leftOf(along) * cross(along, relative);
        return ahead < 0 ? relative : relative - along * length;
    }

    /// The same, of unit length. A point that has been placed on the segment gets its left.
    Vec2 normalAt(Vec2 point) const {
        const Vec2 relative = point - from;
        const double ahead = dot(relative, along);
        if (ahead >= 0 && ahead <= length)
            return leftOf(along) * std::copysign(1.0, cross(along, relative));
        return normalize(ahead < 0 ? relative : relative - along * length);
    }
};

/// The time at which a point, `offset` from a centre, comes within `radius` of it; infinity if it never does.
/// One that is already inside, by rounding, touches at once if it is going deeper.
inline double sweepPointAgainstCircle(Vec2 offset, Vec2 velocity, double radius) {
    const double closing = -dot(offset, velocity);
    if (closing <= slowestImpact * radius)
        return infinity;
    const double gap = lengthSquared(offset) - radius * radius;
    if (gap <= 0)
        return 0;
    const double discriminant = closing * closing - lengthSquared(velocity) * gap;
    return discriminant <= 0 ? infinity : gap / (closing + std::sqrt(discriminant));
}

/// The time at which the disc touches the wall's side or one of its round ends. Any time after `horizon` may
/// be given as infinity.
inline double sweepDiscAgainstWall(Vec2 centre, Vec2 velocity, double radius, const SweptSegment& wall,
                                   double horizon) {
    const Vec2 relative = centre - wall.from;
    const double height = cross(wall.along, relative);
    const double climb = cross(wall.along, velocity);
    const double gap = std::abs(height) - radius;
    const double closing = -climb * std::copysign(1.0, height);
    if (gap > positivePart(closing) * horizon)
        return infinity;

    // The disc reaches the wall's line at `time`. If it is then past an end, only that end can be hit first.
    const double time = gap > 0 ? gap / closing : 0;
    const double ahead = dot(relative + velocity * time, wall.along);
    if (ahead < 0)
        return sweepPointAgainstCircle(relative, velocity, radius);
    if (ahead > wall.length)
        return sweepPointAgainstCircle(relative - wall.along * wall.length, velocity, radius);
    return closing > slowestImpact ? time : infinity;
}

} // namespace roulis
