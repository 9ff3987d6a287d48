#include "core/game/world/open_sea/sea_systems.h"
#include "core/math/portable.h"

#include <algorithm>

namespace roulis {

namespace {

/// A raft is launched within this distance of its caller, and one that is nearer than this is not fetched.
constexpr double hailingMetres = 32;
constexpr double highestShore = 1.6;
constexpr double leastLaunchDepth = 0.75;

bool isFreeBerth(const World& world, std::size_t owner, const Island& island, const Berth& berth) {
    const Prism hull{{{berth.place, 0}, facing(-leftOf(berth.heading))}, crewedHull.halfSize};
    const auto isClear = [](const Prism& one, const Prism& other) {
        const auto outside = [](const Prism& of, const Prism& from) {
            return gapInPlan(from, of.pose.position).metres > 1 &&
                   std::ranges::all_of(of.corners(),
                                       [&](Vec3 corner) { return gapInPlan(from, corner).metres > 0.1; });
        };
        return outside(one, other) && outside(other, one);
    };
    bool free =
        std::ranges::all_of(hull.corners(),
                            [&](Vec3 corner) { return island.relief.height(corner) < -leastLaunchDepth; }) &&
        island.relief.height(berth.place) < -leastLaunchDepth;
    if (island.jetty)
        free = free && isClear(hull, island.fixtures.front().prism);
    forEachSeat<Raft>(world, [&](int other, const Raft& raft) {
        free = free && (other == static_cast<int>(owner) || isClear(hull, hullPrism(raft)));
    });
    forEachSeat<Roamer>(world, [&](int /*seat*/, const Roamer& roamer) {
        free = free && gapInPlan(hull, roamer.position()).metres > roamerRadius;
    });
    return free;
}

/// Alongside the jetty if that is near, and otherwise in rings about the caller.
std::vector<Berth> berthsToTry(const Island& island, Vec2 caller) {
    constexpr int spokes = 20;
    std::vector<Berth> berths;
    if (island.jetty && distanceBetween(Segment{island.jetty->root, island.jetty->end}, caller) < 14)
        for (int number = 0; number < Jetty::berthCount; ++number)
            berths.push_back({island.jetty->berth(number), island.jetty->outwards()});
    for (int metres = 5; metres < hailingMetres - 4; metres += 2) {
        for (int spoke = 0; spoke < spokes; ++spoke) {
            const Vec2 place =
                caller + portable::direction(2 * pi * spoke / spokes) * static_cast<double>(metres);
            berths.push_back({place, normalize(place - island.centre() + 1e-9)});
        }
    }
    return berths;
}

bool isWanted(const World& world, int owner) {
    bool wanted = roamerOf(world, owner) != nullptr;
    for (const auto [roamer] : world.view<Roamer>())
        wanted = wanted || roamer.deck == owner || roamer.havenDeck == owner;
    return wanted;
}

} // namespace

std::optional<Berth> berthFor(const World& world, std::size_t seat) {
    const Roamer* roamer = roamerOf(world, seat);
    if (!roamer || roamer->deck != nobody)
        return std::nullopt;
    const Vec2 caller = roamer->position();
    const Island* island = world.sea.isles->islandAt(caller);
    const bool afloat = raftCalledBy(world, seat) && world.get<Rig>(world.sea.rafts[seat]).ticksAground == 0;
    const Raft* own = afloat ? raftCalledBy(world, seat) : nullptr;
    if (!island || island->relief.height(caller) > highestShore || countAboard(world, seat) > 0 ||
        (own && distance(own->place(), caller) < hailingMetres))
        return std::nullopt;
    for (const Berth& berth : berthsToTry(*island, caller)) {
        if (!isFreeBerth(world, seat, *island, berth))
            continue;
        // The far end of a jetty may be out of hail, and a raft that lies there has been fetched already.
        if (own && distance(own->place(), berth.place) < hailingMetres / 2)
            break;
        return berth;
    }
    return std::nullopt;
}

void launchCrewedRaft(World& world, std::size_t owner, const Berth& berth) {
    scrapRaft(world, owner);
    const Swell swell = world.sea.isles->swellAt(berth.place, world.sea.storm);
    world.sea.rafts[owner] =
        world.create(Rig{}, launchRaft(crewedHull, swell, berth.place, berth.heading, world.tick));
    tell(world, Event::Kind::raftLaunched, static_cast<int>(owner), berth.place);
}

void scrapRaft(World& world, std::size_t owner) {
    if (!world.sea.rafts[owner])
        return;
    world.destroy(std::exchange(world.sea.rafts[owner], {}));
    for (auto [roamer] : world.view<Roamer>())
        if (roamer.havenDeck == static_cast<int>(owner))
            roamer.havenDeck = nobody;
}

void sailCrewedRafts(World& world, const CrewInputs& inputs) {
    const Archipelago& isles = *world.sea.isles;
    const Vec2 wind = windOf(world);
    forEachSeat<Rig>(world, [&](int owner, Rig& rig) {
        if (!isWanted(world, owner))
            return scrapRaft(world, owner);
        Raft& raft = world.get<Raft>(world.sea.rafts[owner]);
        RaftDuty duty{wind, rig.helmsman == nobody ? nullptr : &inputs[rig.helmsman],
                      countAboard(world, owner) * roamerKilograms, rig.ticksAground > 0};
        if (duty.aground) {
            --rig.ticksAground;
            duty.haul = haulOffGround(world, raft);
        } else if (!duty.helm) {
            duty.haul = haulToJetty(world, raft);
        }
        accelerateRaft(raft, crewedHull, isles.swellAt(raft.place(), world.sea.storm),
                       workCrewedRaft(raft, duty));
    });
}

Vec3 helmSeat(const Raft& raft) {
    return raft.body.pose.apply(helmCup + Vec3(0, 0, roamerRadius));
}

void leaveHelm(World& world, int seat) {
    if (!isAtHelm(world, seat))
        return;
    Roamer& roamer = world.get<Roamer>(world.sea.marbles[seat]);
    world.get<Rig>(world.sea.rafts[roamer.deck]).helmsman = nobody;
    roamer.clearOfCup = false;
}

} // namespace roulis
