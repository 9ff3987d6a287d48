// When a marble that moves in a straight line first touches an arc, or a wall of its own thickness.
#pragma once

#include "core/level/reach/barrier.h"
#include "core/physics/contacts/sweeps.h"

namespace roulis {

/// The time at which a point inside a circle, `offset` from its centre, reaches it; infinity if it only
/// grazes.
inline double sweepPointOutOfCircle(Vec2 offset, Vec2 velocity, double radius) {
    const double outward = dot(offset, velocity);
    const double speed = lengthSquared(velocity);
    const double discriminant = outward * outward - speed * (lengthSquared(offset) - radius * radius);
    const double least = slowestImpact * radius;
    return discriminant <= least * least ? infinity : (std::sqrt(discriminant) - outward) / speed;
}

/// The outside of the arc, or its inside. Not its ends.
inline double sweepPointAgainstArcFaces(Vec2 point, Vec2 velocity, const Barrier& arc, double out) {
    const Vec2 offset = point - arc.centre;
    const auto ifOnArc = [&](double time) {
        const Vec2 there = offset + velocity * time;
        return time >= 0 && time < infinity && arc.spansBearing(there, length(there)) ? time : infinity;
    };
    const double outer = out > arc.radius
                             ? ifOnArc(sweepPointAgainstCircle(offset, velocity, arc.radius + arc.reach))
                             : infinity;
    const double inner = arc.radius - arc.reach;
    if (inner <= 0)
        return outer;
    // One that rounding has left a hair inside the wall keeps to the circle that it is on.
    const bool touches = out >= inner && out < arc.radius && arc.spansBearing(offset, out);
    if (touches && dot(offset, velocity) > slowestImpact * out)
        return 0;
    return std::min(outer, ifOnArc(sweepPointOutOfCircle(offset, velocity, touches ? out : inner)));
}

/// The time at which the marble's centre comes within the barrier's reach. One that is farther off than
/// `travel` may be given as infinity.
inline double sweepPointAgainstBarrier(Vec2 point, Vec2 velocity, const Barrier& barrier, double travel) {
    if (barrier.radius == 0)
        return barrier.curve.from == barrier.curve.to
                   ? sweepPointAgainstCircle(point - barrier.curve.from, velocity, barrier.reach)
                   : sweepDiscAgainstWall(point, velocity, barrier.reach, SweptSegment(barrier.curve.chord()),
                                          1);
    const double squared = lengthSquared(point - barrier.centre);
    const double farthest = barrier.radius + barrier.reach + travel;
    const double nearest = positivePart(barrier.radius - barrier.reach - travel);
    if (squared > farthest * farthest || squared < nearest * nearest)
        return infinity;
    return std::min({sweepPointAgainstArcFaces(point, velocity, barrier, std::sqrt(squared)),
                     sweepPointAgainstCircle(point - barrier.curve.from, velocity, barrier.reach),
                     sweepPointAgainstCircle(point - barrier.curve.to, velocity, barrier.reach)});
}

} // namespace roulis
