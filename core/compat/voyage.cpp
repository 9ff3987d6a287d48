#include "core/compat/voyage.h"

#include "core/game/world/race.h"
#include "core/game/world/scenarios.h"

#include <algorithm>
#include <mutex>

namespace roulis {
namespace {

Steered steeringOf(const Boat& boat, std::size_t seat) {
    return {seat, boat.arrivedTick, boat.aground, boat.touchedTick};
}

World worldOf(const Voyage& voyage) {
    World world = crossingWorld(voyage.crossing, 0);
    world.tick = voyage.tick;
    for (const Boat& boat : voyage.boats)
        world.create(steeringOf(boat, world.seats()), boat.raft);
    return world;
}

void copyInto(Voyage& voyage, const World& world) {
    voyage.crossing = world.crossing;
    voyage.tick = world.tick;
    voyage.boats.resize(world.seats());
    for (const auto [steered, raft] : world.view<Steered, Raft>())
        voyage.boats[steered.seat] = {raft, steered.arrivedTick, steered.aground, steered.touchedTick};
    voyage.events.clear();
    for (const Event& event : world.events) {
        using enum VoyageEvent::Kind;
        voyage.events.push_back({event.kind == Event::Kind::grounded ? grounded
                                 : event.kind == Event::Kind::rammed ? bumped
                                                                     : arrived,
                                 event.seat, event.speed});
    }
}

} // namespace

Voyage::Voyage(std::shared_ptr<const Crossing> sailed, std::size_t boatCount) {
    copyInto(*this, crossingWorld(std::move(sailed), boatCount));
}

bool Voyage::isOver() const {
    return std::ranges::all_of(boats, [](const Boat& boat) { return boat.arrivedTick.has_value(); });
}

void step(Voyage& voyage, std::span<const Input> inputs) {
    World world = worldOf(voyage);
    step(world, inputs);
    copyInto(voyage, world);
}

double metresToGo(const Voyage& voyage, std::size_t seat) {
    return RaftUnderSail(*voyage.crossing, voyage.boats[seat].raft, steeringOf(voyage.boats[seat], seat))
        .metresToGo();
}

Input helmsman(const Voyage& voyage, std::size_t seat) {
    return RaftUnderSail(*voyage.crossing, voyage.boats[seat].raft, steeringOf(voyage.boats[seat], seat))
        .helmsman();
}

std::uint64_t hashVoyage(const Voyage& voyage) {
    return hashWorld(worldOf(voyage));
}

/// A reference that a race has given out stays good, and stays up to date, as it did in 0.1.0.
struct Race::ReleasedViews final : Follower {
    std::vector<World> worlds;
    std::optional<Voyage> voyage;

    static ReleasedViews& of(const Race& race) {
        static std::mutex making; // Threads could always share a race that none of them changed.
        const std::scoped_lock lock(making);
        if (!race.follower_) {
            race.follower_ = std::make_unique<ReleasedViews>();
            race.follower_->follow(race);
        }
        return static_cast<ReleasedViews&>(*race.follower_);
    }

    void follow(const Race& race) override {
        if (race.kind() == RaceKind::regatta) {
            copyInto(voyage ? *voyage : voyage.emplace(race.world().crossing, 0), race.world());
            return;
        }
        worlds.resize(race.seats(), World(Rules{}));
        for (std::size_t seat = 0; seat < race.seats(); ++seat) {
            const World solo = soloWorld(race.seat(seat));
            worlds[seat] = solo; // A copy leaves each component where it is in memory.
        }
    }
};

const World& Race::world(std::size_t seat) const {
    return ReleasedViews::of(*this).worlds[seat];
}

const Voyage& Race::voyage() const {
    return *ReleasedViews::of(*this).voyage;
}

} // namespace roulis
