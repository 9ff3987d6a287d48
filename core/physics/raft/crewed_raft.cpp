#include "core/physics/raft/crewed_raft.h"
#include "core/physics/raft/sailing.h"

#include <algorithm>
#include <cmath>

namespace roulis {

namespace {

/// In newtons for each (m/s)² of wind square upon it. It is several times what a sail of the drawn size would
/// give, so that a passage takes a minute and not ten.
constexpr double sailNewtons = 36;
constexpr double sailArmMetres = 2.1;
/// The sail starts to spill at the first of these sines of the heel, and is empty at the second.
constexpr double spillFrom = 0.03;
constexpr double spillBy = 0.19;

// Drag, as the share of a velocity that is lost each second.
constexpr double dragOfCentreboard = 1.5;
constexpr double dragOfDrogue = 1.1;
/// For a cargo as heavy as the raft, which sinks the floats twice as deep.
constexpr double dragOfCargo = 0.09;

constexpr double ballastNewtonMetres = 60'000;
/// A long oar turns the raft where it is too slow for the rudder to bite.
constexpr double sweepSwing = 0.65;

Vec3 mastOf(const Raft& raft) {
    return raft.body.pose.rotation * Vec3(0, 0, 1);
}

Prism railAlong(Vec2 from, Vec2 to) {
    const Vec2 inner = Vec2(crewedHull.halfSize) - railWidth / 2;
    return prismAlong(from * inner, to * inner, 0, 0, crewedHull.deckHeight + railHeight, railWidth / 2);
}

} // namespace

const std::array<Prism, 6>& crewedRaftParts() {
    constexpr Vec3 mast = crewedHull.mastFoot;
    static const std::array parts{
        Prism{{}, crewedHull.halfSize},
        prismAlong(mast, mast, 0, 0, mast.z + crewedHull.mastHeight, crewedHull.mastRadius),
        railAlong({-1, -1}, {1, -1}),
        railAlong({1, -1}, {1, 1}),
        railAlong({1, 1}, {-1, 1}),
        railAlong({-1, 1}, {-1, -1}),
    };
    return parts;
}

Prism hullPrism(const Raft& raft) {
    return {raft.body.pose, crewedHull.halfSize};
}

double heelToLeeward(const Raft& raft, Vec2 wind) {
    const Vec2 port = leftOf(raft.heading());
    return dot(Vec2(mastOf(raft)), port) * (dot(wind, port) < 0 ? -1 : 1);
}

double sailHold(const Raft& raft, Vec2 wind) {
    return 1 - glm::smoothstep(spillFrom, spillBy, heelToLeeward(raft, wind));
}

Load workCrewedRaft(Raft& raft, const RaftDuty& duty) {
    constexpr double kilograms = crewedHull.kilograms;
    const Input helm = duty.helm ? *duty.helm : Input{};
    const Vec2 velocity = raft.body.velocity;
    const Vec2 apparent = duty.wind - velocity;
    const Vec2 push = trimRig(raft, helm, apparent);
    const Vec3 mast = mastOf(raft);

    Load load{{duty.haul.acceleration * kilograms, 0}};
    const double swing = duty.haul.swing - raft.rudder * sweepSwing / (1 + lengthSquared(velocity) / 6);
    load.torque.z = swing / raft.body.inverseInertia.z;
    // Aground, the sheet is let fly, or an onshore wind would hold the raft there for ever.
    if (!duty.aground)
        load.add(
            {push * (sailNewtons * raft.canvas * sailHold(raft, duty.wind) * lengthSquared(apparent)), 0},
            mast * sailArmMetres);
    addOarAndRudder(load, raft, crewedHull, helm);

    const Vec2 port = leftOf(raft.heading());
    const double drag = dragOfCargo * duty.cargoKilograms / kilograms + (duty.helm ? 0 : dragOfDrogue);
    load.force -= Vec3((velocity * drag + port * (dot(velocity, port) * dragOfCentreboard)) * kilograms, 0);
    // Ballast tells only at a heel where the floats have no more to give, and so the raft cannot capsize.
    load.torque +=
        cross(mast, Vec3(0, 0, 1)) * (ballastNewtonMetres * glm::smoothstep(0.2, 0.6, length(Vec2(mast))));
    return load;
}

} // namespace roulis
