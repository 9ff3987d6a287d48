#include "tests/scenes/open_sea.h"

#include "core/game/pilot/proven_archipelago.h"
#include "core/game/world/open_sea/sea_systems.h"
#include "core/game/world/step.h"
#include <algorithm>

namespace roulis::scenes {

Overlap deepestOverlap(const World& world) {
    Overlap deepest;
    forEachSeat<Roamer>(world, [&](int seat, const Roamer& roamer) {
        const Vec3 centre = roamer.position();
        const auto note = [&](double gap, std::string_view with) {
            if (!(roamerRadius - gap <= deepest.metres))
                deepest = {roamerRadius - gap, with, static_cast<std::size_t>(seat)};
        };
        forEachSeat<Roamer>(world, [&](int other, const Roamer& second) {
            if (other != seat)
                note(distance(centre, second.position()) - roamerRadius, "a marble");
        });
        forEachSeat<Raft>(world, [&](int /*owner*/, const Raft& raft) {
            if (distance(raft.place(), Vec2(centre)) < 8)
                for (const Prism& part : crewedRaftParts())
                    note(gapTo(part, raft.body.pose.inverse().apply(centre)).metres, "a raft");
        });
        const Island* island = world.sea.isles->islandAt(centre);
        if (!island)
            return;
        if (centre.z < island->relief.height(centre) + 2)
            note(gapTo(island->relief, centre).metres, "the ground");
        const bool lit = island->lighthouse && world.sea.isLit(island - world.sea.isles->islands.data());
        for (const Fixture& fixture : island->fixtures)
            if (!(lit && fixture.sinks()))
                note(gapTo(fixture.prism, centre).metres, "a fixture");
    });
    return deepest;
}

BotVoyage::BotVoyage(std::shared_ptr<const Archipelago> isles, std::size_t crew)
    : world(openSeaWorld(std::move(isles), crew)), inputs(crew) {
    while (bots.size() < crew)
        bots.emplace_back(bots.size());
}

void BotVoyage::step() {
    for (std::size_t seat = 0; seat < bots.size(); ++seat)
        inputs[seat] = bots[seat].next(world);
    roulis::step(world, inputs);
}

std::shared_ptr<const Archipelago> sampleArchipelago() {
    static const auto isles = provenArchipelago(1);
    return isles;
}

std::vector<Event> holdAtSea(World& world, const std::vector<Input>& inputs, double seconds) {
    std::vector<Event> events;
    for (int tick = 0; tick < std::lround(seconds * ticksPerSecond); ++tick) {
        step(world, inputs);
        events.insert(events.end(), world.events.begin(), world.events.end());
    }
    return events;
}

int countEvents(std::span<const Event> events, Event::Kind kind) {
    return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
}

Input driving(Vec2 way) {
    return {quantiseTilt(normalize(way) * roamerTiltDegrees, roamerTiltDegrees)};
}

World raftsAtSea(double wind, double swell, std::size_t seats) {
    const Weather weather{wind, swell, 12, 0, 0, 0};
    World world =
        openSeaWorld(std::make_shared<Archipelago>(Archipelago::Goal::lightAll, 5, weather, weather), 0);
    const Vec2 across = leftOf(world.sea.isles->spectrum.downwind);
    for (std::size_t seat = 0; seat < seats; ++seat) {
        launchCrewedRaft(world, seat, {leftOf(across) * (12.0 * static_cast<double>(seat)), across});
        putOnDeck(world, seat, seat, {0, -0.5});
    }
    return world;
}

Roamer& marbleAt(World& world, std::size_t seat) {
    return world.get<Roamer>(world.sea.marbles.at(seat));
}

Raft& raftOf(World& world, std::size_t owner) {
    return world.get<Raft>(world.sea.rafts.at(owner));
}

void putOnDeck(World& world, std::size_t seat, std::size_t owner, Vec2 place) {
    if (!roamerOf(world, seat))
        spawnRoamer(world, seat);
    const RigidBody& hull = raftOf(world, owner).body;
    Roamer& roamer = marbleAt(world, seat);
    roamer.body.pose.position = hull.pose.apply({place, crewedHull.deckHeight + roamerRadius});
    roamer.body.velocity = hull.velocityAt(roamer.position());
    roamer.on = roamer.lastOn = On::raft;
    roamer.deck = roamer.havenDeck = static_cast<int>(owner);
}

void putAtHelm(World& world, std::size_t seat, std::size_t owner) {
    putOnDeck(world, seat, owner, helmCup);
    holdAtSea(world, {}, 0.1);
}

void putAt(World& world, std::size_t seat, Vec3 place) {
    Roamer& roamer = marbleAt(world, seat);
    roamer.body.pose.position = place;
    roamer.body.velocity = Vec3(0);
    roamer.deck = nobody;
}

Vec3 placeOnDeck(const World& world, std::size_t seat, std::size_t owner) {
    return raftCalledBy(world, owner)->body.pose.inverse().apply(roamerOf(world, seat)->position());
}

} // namespace roulis::scenes
