// Rafts that are steered: the wind in their sails, the shoals, and each other.
#include "core/game/world/crossing.h"
#include "core/game/world/systems.h"
#include "core/physics/contacts/cylinders.h"
#include "core/physics/contacts/event_loop.h"
#include "core/physics/raft/sailing.h"

namespace roulis {
namespace {

constexpr double bumpRestitution = 0.4;
constexpr double bumpFriction = 0.2;
constexpr int bumpsPerTick = 32;
constexpr double softestBump = 0.2;
/// A crew that is aground poles the raft towards deeper water, harder than the sail can drive it on.
constexpr double polingAcceleration = 3;

void accelerateUnderSail(Raft& raft, const Steered& steered, const Anchorage& anchorage, const Input& input) {
    const auto& [hull, ocean] = anchorage;
    Load load = workSailAndRudder(raft, hull, ocean, steered.arrivedTick ? Input{} : input);
    if (steered.arrivedTick)
        load.force -= Vec3(Vec2(raft.body.velocity) * (0.4 * hull.kilograms), 0);
    if (steered.aground) {
        Vec2 downhill{1e-9};
        for (const Vec2 side : {Vec2(1, 0), Vec2(0, 1), Vec2(-1, 0), Vec2(0, -1)})
            downhill -= side * ocean.terrain.height(raft.place() + side * (2 * hull.bumpRadius()));
        load.force += Vec3(normalize(downhill) * (polingAcceleration * hull.kilograms), 0);
    }
    accelerateRaft(raft, hull, ocean.swell, load);
}

struct Fleet {
    struct Where {
        Entity first;
        Entity second;
        Vec3 normal{0};
    };

    World& world;
    double secondsLeft = tickSeconds;

    bool move(double seconds) const {
        const auto& [hull, ocean] = world.crossing->anchorage;
        for (auto [steered, raft] : world.view<Steered, Raft>()) {
            const std::optional<double> speed = coastOverGround(raft, hull, ocean.terrain, seconds);
            if (speed && !steered.aground)
                world.events.push_back({Event::Kind::grounded, raft.place(), *speed, noItem, steered.seat});
            if (speed)
                steered.touchedTick = world.tick;
            steered.aground = world.tick - steered.touchedTick < ticksPerSecond / 2;
        }
        return true;
    }

    /// They stand for the rest of the tick, and keep their speed for the next.
    void halt() const {}
};

struct HullContact {
    static void find(const Fleet& fleet, NextContact<Fleet::Where>& next) {
        const World& world = fleet.world;
        const Hull& hull = world.crossing->anchorage.hull;
        // The mast makes them tall, so that no wave lifts one over another.
        const auto cylinderOf = [&](Entity raft) {
            const RigidBody& body = world.get<Raft>(raft).body;
            return UprightCylinder{body.pose.position, body.velocity, hull.bumpRadius(), hull.mastHeight};
        };
        const std::span<const Entity> rafts = world.entitiesWith<Steered>();
        for (std::size_t at = 0; at < rafts.size(); ++at) {
            for (const Entity other : rafts.first(at)) {
                if (world.get<Steered>(rafts[at]).arrivedTick || world.get<Steered>(other).arrivedTick)
                    continue;
                if (const auto hit = sweepCylinders(cylinderOf(rafts[at]), cylinderOf(other), next.time))
                    next.take(hit->time, {rafts[at], other, hit->normal});
            }
        }
    }

    static bool resolve(const Fleet& fleet, const Fleet::Where& where) {
        World& world = fleet.world;
        RigidBody& a = world.get<Raft>(where.first).body;
        RigidBody& b = world.get<Raft>(where.second).body;
        const Vec3 between = (a.pose.position + b.pose.position) / 2.0;
        const double speed = collide(a, b, {between, where.normal, bumpRestitution, bumpFriction});
        // The cylinders stay upright as the rafts roll, so it is their centres that must part.
        if (const double closing = dot(b.velocity - a.velocity, where.normal); closing > -1e-3) {
            a.velocity += where.normal * (closing / 2 + 1e-3);
            b.velocity -= where.normal * (closing / 2 + 1e-3);
        }
        if (speed > softestBump)
            for (const Entity raft : {where.first, where.second})
                world.events.push_back(
                    {Event::Kind::rammed, between, speed, noItem, world.get<Steered>(raft).seat});
        return true;
    }
};

} // namespace

void workSails(World& world, std::span<const Input> inputs) {
    for (auto [steered, raft] : world.view<Steered, Raft>())
        accelerateUnderSail(raft, steered, world.crossing->anchorage,
                            steered.seat < inputs.size() ? inputs[steered.seat] : Input{});
}

void moveRaftsUnderSail(World& world) {
    Fleet fleet{world};
    EventLoop<Fleet, HullContact>::run(fleet, bumpsPerTick);
}

void noteArrivals(World& world) {
    for (auto [steered, raft] : world.view<Steered, Raft>()) {
        if (steered.arrivedTick || length(raft.place()) >= world.crossing->arrivalMetres)
            continue;
        steered.arrivedTick = world.tick;
        world.events.push_back({Event::Kind::arrived, raft.place(), 0, noItem, steered.seat});
    }
}

} // namespace roulis
