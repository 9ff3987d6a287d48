#include "core/physics/contacts/cylinders.h"

#include "core/physics/contacts/sweeps.h"

namespace roulis {
namespace {

/// The times between which a point is within `reach` of the origin. It is empty if `from` is not below `to`.
struct Interval {
    double from = infinity;
    double to = -infinity;
};

Interval timesWithin(Vec2 offset, Vec2 velocity, double reach) {
    const double speedSquared = lengthSquared(velocity);
    const double gap = lengthSquared(offset) - reach * reach;
    if (speedSquared < slowestImpact * slowestImpact)
        return gap < 0 ? Interval{-infinity, infinity} : Interval{};
    const double closing = -dot(offset, velocity);
    const double miss = cross(offset, velocity);
    const double discriminant = speedSquared * reach * reach - miss * miss;
    if (discriminant <= 0)
        return {};
    const double root = std::sqrt(discriminant);
    return {(closing - root) / speedSquared, (closing + root) / speedSquared};
}

} // namespace

std::optional<SweepHit> sweepCylinders(const UprightCylinder& a, const UprightCylinder& b, double seconds) {
    const Vec3 offset = a.centre - b.centre;
    const Vec3 velocity = a.velocity - b.velocity;
    const double reach = a.radius + b.radius;
    const double height = a.halfHeight + b.halfHeight;
    const Interval beside = timesWithin(offset, velocity, reach);
    const Interval level = timesWithin({offset.z, 0}, {velocity.z, 0}, height);
    const double time = std::max({beside.from, level.from, 0.0});
    if (time > seconds || time >= std::min(beside.to, level.to))
        return std::nullopt;

    // They touch where they overlap least.
    const Vec3 there = offset + velocity * time;
    const double apart = length(Vec2(there));
    const bool onSide = apart > 0 && reach - apart < height - std::abs(there.z);
    const Vec3 normal = onSide ? Vec3(Vec2(there) / apart, 0) : Vec3(0, 0, std::copysign(1.0, there.z));
    if (dot(velocity, normal) > -slowestImpact)
        return std::nullopt;
    return SweepHit{time, normal};
}

} // namespace roulis
