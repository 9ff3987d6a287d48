#include "core/game/world/voyage.h"

#include "core/math/portable.h"
#include "core/physics/contacts/cylinders.h"
#include "core/physics/raft/raft_hash.h"
#include "core/physics/raft/sailing.h"

#include <algorithm>

namespace roulis {
namespace {

constexpr std::size_t boatsAbreast = 4;
constexpr double berthRadii = 2.6;
constexpr double bumpRestitution = 0.4;
constexpr double bumpFriction = 0.2;
/// When these run out, every raft stands for the rest of the tick: no test is ever skipped.
constexpr int bumpsPerTick = 32;
constexpr double softestBump = 0.2;
/// A crew that is aground poles the raft towards deeper water, harder than the sail can drive it on.
constexpr double polingAcceleration = 3;

Level atSea(Level level) {
    level.parameters.scene = Scene::sea;
    return level;
}

void accelerateBoat(Boat& boat, const Anchorage& anchorage, const Input& input) {
    const auto& [hull, ocean] = anchorage;
    Raft& raft = boat.raft;
    Load load = workSailAndRudder(raft, hull, ocean, boat.arrivedTick ? Input{} : input);
    if (boat.arrivedTick)
        load.force -= Vec3(Vec2(raft.body.velocity) * (0.4 * hull.kilograms), 0);
    if (boat.aground) {
        Vec2 downhill{1e-9};
        for (const Vec2 side : {Vec2(1, 0), Vec2(0, 1), Vec2(-1, 0), Vec2(0, -1)})
            downhill -= side * ocean.terrain.height(raft.place() + side * (2 * hull.bumpRadius()));
        load.force += Vec3(normalize(downhill) * (polingAcceleration * hull.kilograms), 0);
    }
    accelerateRaft(raft, hull, ocean.swell, load);
}

struct Bump {
    SweepHit hit;
    std::size_t first;
    std::size_t second;
};

std::optional<Bump> findBump(const Voyage& voyage, double seconds) {
    const Hull& hull = voyage.crossing->anchorage.hull;
    // The mast makes them tall, so that no wave lifts one over another.
    const auto cylinderOf = [&](std::size_t seat) {
        const RigidBody& body = voyage.boats[seat].raft.body;
        return UprightCylinder{body.pose.position, body.velocity, hull.bumpRadius(), hull.mastHeight};
    };
    std::optional<Bump> earliest;
    for (std::size_t first = 0; first < voyage.boats.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            if (voyage.boats[first].arrivedTick || voyage.boats[second].arrivedTick)
                continue;
            if (const auto hit = sweepCylinders(cylinderOf(first), cylinderOf(second),
                                                earliest ? earliest->hit.time : seconds))
                earliest = {*hit, first, second};
        }
    }
    return earliest;
}

void resolve(Voyage& voyage, const Bump& bump) {
    RigidBody& a = voyage.boats[bump.first].raft.body;
    RigidBody& b = voyage.boats[bump.second].raft.body;
    const Vec3 normal = bump.hit.normal;
    const double speed =
        collide(a, b, {(a.pose.position + b.pose.position) / 2.0, normal, bumpRestitution, bumpFriction});
    // The cylinders stay upright as the rafts roll, so it is their centres that must part.
    if (const double closing = dot(b.velocity - a.velocity, normal); closing > -1e-3) {
        a.velocity += normal * (closing / 2 + 1e-3);
        b.velocity -= normal * (closing / 2 + 1e-3);
    }
    if (speed > softestBump)
        for (const std::size_t seat : {bump.first, bump.second})
            voyage.events.push_back({VoyageEvent::Kind::bumped, seat, speed});
}

void coastBoats(Voyage& voyage, double seconds) {
    const auto& [hull, ocean] = voyage.crossing->anchorage;
    for (std::size_t seat = 0; seat < voyage.boats.size(); ++seat) {
        Boat& boat = voyage.boats[seat];
        const std::optional<double> speed = coastOverGround(boat.raft, hull, ocean.terrain, seconds);
        if (speed && !boat.aground)
            voyage.events.push_back({VoyageEvent::Kind::grounded, seat, *speed});
        if (speed)
            boat.touchedTick = voyage.tick;
        boat.aground = voyage.tick - boat.touchedTick < ticksPerSecond / 2;
    }
}

} // namespace

Crossing::Crossing(Level destination, double metres)
    : level(atSea(std::move(destination))), anchorage(level), arrivalMetres(20 + anchorage.hull.bumpRadius()),
      chart(anchorage, (metres + arrivalMetres) * 1.3),
      start(chart.departure(metres + arrivalMetres, anchorage.hull.bumpRadius() * (2 * berthRadii + 1))) {}

Voyage::Voyage(std::shared_ptr<const Crossing> sailed, std::size_t boatCount) : crossing(std::move(sailed)) {
    const auto& [hull, ocean] = crossing->anchorage;
    const Vec2 heading = normalize(crossing->chart.ahead(crossing->start, 60) - crossing->start + 1e-9);
    const double middle = static_cast<double>(std::min(boatCount, boatsAbreast) - 1) / 2;
    for (std::size_t seat = 0; seat < boatCount; ++seat) {
        const std::size_t row = seat / boatsAbreast;
        const Vec2 berth = leftOf(heading) * (middle - static_cast<double>(seat % boatsAbreast)) -
                           heading * static_cast<double>(row);
        boats.push_back({launchRaft(hull, ocean.swell,
                                    crossing->start + berth * (berthRadii * hull.bumpRadius()), heading, 0)});
    }
}

bool Voyage::isOver() const {
    return std::ranges::all_of(boats, [](const Boat& boat) { return boat.arrivedTick.has_value(); });
}

void step(Voyage& voyage, std::span<const Input> inputs) {
    voyage.events.clear();
    for (std::size_t seat = 0; seat < voyage.boats.size(); ++seat)
        accelerateBoat(voyage.boats[seat], voyage.crossing->anchorage,
                       seat < inputs.size() ? inputs[seat] : Input{});

    double timeLeft = tickSeconds;
    for (int bumps = 0; bumps < bumpsPerTick; ++bumps) {
        const std::optional<Bump> bump = findBump(voyage, timeLeft);
        coastBoats(voyage, bump ? bump->hit.time : timeLeft);
        if (!bump)
            break;
        timeLeft -= bump->hit.time;
        resolve(voyage, *bump);
    }

    ++voyage.tick;
    for (std::size_t seat = 0; seat < voyage.boats.size(); ++seat) {
        Boat& boat = voyage.boats[seat];
        if (!boat.arrivedTick && length(boat.raft.place()) < voyage.crossing->arrivalMetres) {
            boat.arrivedTick = voyage.tick;
            voyage.events.push_back({VoyageEvent::Kind::arrived, seat});
        }
    }
}

double metresToGo(const Voyage& voyage, std::size_t seat) {
    const Boat& boat = voyage.boats[seat];
    const double way = voyage.crossing->chart.metresToMooring(boat.raft.place());
    return boat.arrivedTick ? 0 : std::max(way - voyage.crossing->arrivalMetres, 0.0);
}

Input helmsman(const Voyage& voyage, std::size_t seat) {
    const Raft& raft = voyage.boats[seat].raft;
    const Vec2 velocity = raft.body.velocity;
    const Vec2 mark =
        voyage.crossing->chart.ahead(raft.place(), 4 * voyage.crossing->anchorage.hull.bumpRadius() + 8);
    // Aiming from where the raft will soon be makes up for its leeway.
    const Vec2 leeway = leftOf(raft.heading()) * cross(raft.heading(), velocity);
    const Vec2 wanted = mark - raft.place() - leeway * 3.0;
    const double toPort = portable::atan2(cross(raft.heading(), wanted), dot(raft.heading(), wanted));
    const double rudder = std::clamp(1.2 * raft.body.angularVelocity().z - 2.5 * toPort, -1.0, 1.0);
    // In steps, so that a recording of it is short.
    return {.rudder = static_cast<std::int8_t>(std::lround(rudder * 10) * (fullHelm / 10)),
            .sail = static_cast<std::int8_t>(std::abs(toPort) < 1.2 ? fullHelm : fullHelm / 5)};
}

std::uint64_t hashVoyage(const Voyage& voyage) {
    Hash hash;
    hash.add(voyage.tick);
    for (const Boat& boat : voyage.boats) {
        addRaft(hash, boat.raft);
        hash.add(boat.arrivedTick.value_or(-1), boat.touchedTick);
    }
    return hash.value();
}

} // namespace roulis
