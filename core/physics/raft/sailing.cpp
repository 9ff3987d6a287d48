#include "core/physics/raft/sailing.h"

#include "core/math/portable.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

/// The acceleration that a full sail gives for each (m/s)² of wind square upon it. It is far more than a
/// sail of the drawn size would give, so that a crossing takes a minute and not half an hour.
constexpr double sailPower = 0.038;
constexpr double reefedPower = 0.002;
constexpr double reefedCanvas = 0.35;
constexpr double lightestBreeze = 9;
constexpr double strongestBreeze = 12;

/// An oar drives the raft when the sail cannot: head to wind, or astern.
constexpr double scullingAcceleration = 0.6;
constexpr double scullingSpeed = 3;

constexpr double mooringStiffness = 0.6;
constexpr double mooringDamping = 1;

Vec3 sailArm(const Raft& raft, const Hull& hull) {
    // The rig is balanced, so the sail heels the raft without turning it.
    return raft.body.pose.rotation * Vec3(0, 0, hull.mastFoot.z + 0.4 * hull.mastHeight);
}

double approach(double value, double target, double perSecond) {
    return value + std::clamp(target - value, -perSecond * tickSeconds, perSecond * tickSeconds);
}

double shareOf(std::int8_t control) {
    return std::clamp(control / double{fullHelm}, -1.0, 1.0);
}

} // namespace

Load lieAtMooring(Raft& raft, const Hull& hull, const Ocean& ocean) {
    const double seconds = raft.seconds();
    const double gust = 0.2 * portable::sin(0.37 * seconds) + 0.1 * portable::sin(0.93 * seconds);
    const double wind = ocean.wind * (1 + gust);
    raft.canvas = reefedCanvas;
    // The boom is hauled across the bow, clear of the board.
    raft.boomRadians = std::copysign(pi / 2 + 0.15, ocean.spectrum.downwind.x) * (1 + 0.1 * gust);

    Load load;
    load.add({ocean.spectrum.downwind * (reefedPower * wind * wind * hull.kilograms), 0},
             sailArm(raft, hull));
    load.force -=
        Vec3(raft.place() * mooringStiffness + Vec2(raft.body.velocity) * mooringDamping, 0) * hull.kilograms;
    load.torque.z += mooringStiffness * raft.heading().x / raft.body.inverseInertia.z;
    return load;
}

Vec2 trimRig(Raft& raft, const Input& input, Vec2 apparentWind) {
    raft.rudder = approach(raft.rudder, shareOf(input.rudder), 4);
    raft.canvas = approach(raft.canvas, std::max(shareOf(input.sail), 0.0), 1);

    // A flat sail drives best when it halves the angle between the stern and the wind that it feels.
    const Vec2 heading = raft.heading();
    const double boom = portable::atan2(cross(-heading, apparentWind), dot(-heading, apparentWind)) / 2;
    raft.boomRadians = approach(raft.boomRadians, boom, 2.5);
    const Vec2 turn = portable::direction(boom);
    return (heading * turn.y - leftOf(heading) * turn.x) * turn.y;
}

void addOarAndRudder(Load& load, const Raft& raft, const Hull& hull, const Input& input) {
    const double sail = shareOf(input.sail);
    const double speed = dot(Vec2(raft.body.velocity), raft.heading());
    const double bite = std::clamp(1 - speed * std::copysign(1.0, sail) / scullingSpeed, 0.0, 2.0);
    load.force += Vec3(raft.heading() * (scullingAcceleration * sail * bite * hull.kilograms), 0);
    load.torque.z -= raft.rudder * (0.45 + 0.07 * std::abs(speed)) / raft.body.inverseInertia.z;
}

Load workSailAndRudder(Raft& raft, const Hull& hull, const Ocean& ocean, const Input& input) {
    const Vec2 wind = sailingWind(ocean) - Vec2(raft.body.velocity);
    const Vec2 push = trimRig(raft, input, wind);
    Load load;
    load.add({push * (sailPower * raft.canvas * lengthSquared(wind) * hull.kilograms), 0},
             sailArm(raft, hull));
    addOarAndRudder(load, raft, hull, input);
    return load;
}

Vec2 sailingWind(const Ocean& ocean) {
    return ocean.spectrum.downwind * std::clamp(ocean.wind, lightestBreeze, strongestBreeze);
}

} // namespace roulis
