#include "core/game/world/open_sea/sea_systems.h"

#include <algorithm>

namespace roulis {

namespace {

bool isRoomForMarble(const World& world, int seat, Vec3 place) {
    bool room = true;
    forEachSeat<Roamer>(world, [&](int other, const Roamer& roamer) {
        room = room && (other == seat || distance(roamer.position(), place) > 2 * roamerRadius + 0.05);
    });
    forEachSeat<Raft>(world, [&](int /*owner*/, const Raft& raft) {
        for (const Prism& part : crewedRaftParts())
            room = room && gapTo(part, raft.body.pose.inverse().apply(place)).metres > roamerRadius;
    });
    return room;
}

/// At its haven, on the first of nine spots there that is free, or else above them.
void setDownAtHaven(World& world, int seat, Roamer& roamer) {
    constexpr std::array<Vec2, 9> spots{
        {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
    const Raft* raft = raftCalledBy(world, roamer.havenDeck);
    for (std::size_t attempt = 0;; ++attempt) {
        const std::size_t layer = attempt / spots.size();
        const Vec3 off(spots[attempt % spots.size()] * 0.72,
                       roamerRadius + 0.02 + 0.7 * static_cast<double>(layer));
        Vec3 place =
            raft ? raft->body.pose.apply(Vec3(0, -0.4, crewedHull.deckHeight) + off) : roamer.haven + off;
        const Ground ground = world.sea.isles->groundAt(place);
        place.z = std::max(place.z, ground.height + off.z / ground.normal().z);
        if (!isRoomForMarble(world, seat, place))
            continue;
        roamer.body.pose.position = place;
        roamer.body.velocity = raft ? raft->body.velocityAt(place) : Vec3(0);
        roamer.on = roamer.lastOn = raft ? On::raft : On::land;
        roamer.deck = raft ? roamer.havenDeck : nobody;
        roamer.spin = Vec3(0);
        return;
    }
}

void leaveSea(World& world, int seat) {
    tell(world, Event::Kind::left, seat, roamerOf(world, seat)->position());
    leaveHelm(world, seat);
    world.destroy(std::exchange(world.sea.marbles[seat], {}));
}

void obeyOrder(World& world, int seat, Order order) {
    if (!world.sea.marbles[seat]) {
        if (order == Order::join)
            spawnRoamer(world, seat);
        return;
    }
    Roamer& roamer = world.get<Roamer>(world.sea.marbles[seat]);
    if (order == Order::leave)
        leaveSea(world, seat);
    else if (order == Order::rescue && roamer.ticksToRescue == 0)
        roamer.ticksToRescue = rescueWaitTicks;
    else if (const auto berth = order == Order::callRaft ? berthFor(world, seat) : std::nullopt)
        launchCrewedRaft(world, seat, *berth);
}

} // namespace

CrewInputs obeyOrders(World& world, std::span<const Input> given) {
    CrewInputs inputs{};
    for (int seat = 0; seat < std::ssize(inputs) && seat < std::ssize(given); ++seat) {
        if (given[seat].order != Order::none)
            obeyOrder(world, seat, given[seat].order);
        if (const Roamer* roamer = roamerOf(world, seat); roamer && roamer->ticksToRescue == 0)
            inputs[seat] = given[seat];
    }
    return inputs;
}

void spawnRoamer(World& world, std::size_t seat) {
    const Archipelago& isles = *world.sea.isles;
    Roamer roamer{.body = {.inverseMass = 1 / roamerKilograms},
                  .haven = {isles.start, isles.groundAt(isles.start).height}};
    const auto* const first =
        std::ranges::find_if(world.sea.marbles, [](Entity marble) { return bool{marble}; });
    if (first != world.sea.marbles.end()) {
        roamer.haven = world.get<Roamer>(*first).haven;
        roamer.havenDeck = world.get<Roamer>(*first).havenDeck;
    } else if (isles.goal == Archipelago::Goal::reachJetty) {
        roamer.haven = isles.islands.front().havens.front();
        roamer.havenDeck = 0;
    } else if (countLit(world) > 0) {
        // Into a world that everybody has left: where the crew last lit a light.
        const auto latest = std::ranges::max_element(world.sea.litTicks) - world.sea.litTicks.begin();
        roamer.haven = isles.islands[latest].havens.front();
    }
    setDownAtHaven(world, static_cast<int>(seat), roamer);
    world.sea.marbles[seat] = world.create(roamer);
    tell(world, Event::Kind::joined, static_cast<int>(seat), roamer.position());
}

void rescueRoamers(World& world) {
    forEachSeat<Roamer>(world, [&](int seat, Roamer& roamer) {
        if (roamer.ticksToRescue == 0 || --roamer.ticksToRescue > 0)
            return;
        leaveHelm(world, seat);
        setDownAtHaven(world, seat, roamer);
        tell(world, Event::Kind::rescued, seat, roamer.position());
    });
}

} // namespace roulis
