// When a marble that moves in a straight line first touches an arc, or a wall of its own thickness.
#pragma once

#include "core/level/reach/barrier.h"
#include "core/physics/contacts/sweeps.h"

namespace roulis {

/// The time at which a point, `offset` from a circle's centre, leaves it; infinity if its line misses it. One
/// that only grazes it, as off a straight wall on to a bend, is taken to leave it a hair farther on.
inline double sweepPointOutOfCircle(Vec2 offset, Vec2 velocity, double radius) {
    constexpr double nearMiss = 1e-3;
    constexpr double hair = 1e-4;
    const double outward = dot(offset, velocity);
    const double speed = lengthSquared(velocity);
    const double discriminant = outward * outward - speed * (lengthSquared(offset) - radius * radius);
    if (discriminant <= -2 * nearMiss * radius * speed)
        return infinity;
    return (std::sqrt(std::max(discriminant, hair * hair * speed)) - outward) / speed;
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
    // Beside the arc its faces are nearer than its ends, and they alone give the right normal.
    const auto againstEnd = [&](Vec2 end) {
        const double time = sweepPointAgainstCircle(point - end, velocity, barrier.reach);
        const Vec2 there = time < infinity ? point + velocity * time : point;
        return time < infinity &&
                       !barrier.spansBearing(there - barrier.centre, distance(there, barrier.centre))
                   ? time
                   : infinity;
    };
    return std::min({sweepPointAgainstArcFaces(point, velocity, barrier, std::sqrt(squared)),
                     againstEnd(barrier.curve.from), againstEnd(barrier.curve.to)});
}

/// Away from the part of the barrier that a marble has run into. Between the two ends of a tight arc it
/// touches both, and it is the one that it is closing on.
inline Vec2 normalOfBarrier(const Barrier& barrier, Vec2 point, Vec2 velocity) {
    Vec2 offset = barrier.offsetTo(point);
    for (const Vec2 end : {barrier.curve.from, barrier.curve.to})
        if (dot(offset, velocity) >= -slowestImpact * barrier.reach &&
            distance(point, end) < barrier.reach + 1e-6)
            offset = point - end;
    return normalize(offset == Vec2(0) ? -velocity : offset);
}

} // namespace roulis
