#include "core/game/world/open_sea/sea_systems.h"

#include <algorithm>

namespace roulis {

namespace {

constexpr double secondsFromFairToFoul = 160;
constexpr double havenReach = 3.2;
constexpr double pearlReach = 0.55;

void noteArrival(World& world, int seat, Roamer& roamer) {
    const On from = std::exchange(roamer.lastOn, roamer.on);
    const auto announce = [&](Event::Kind kind, std::uint32_t item = noItem) {
        tell(world, kind, seat, roamer.position(), length(roamer.body.velocity), item);
    };
    if (roamer.on == On::raft) {
        if (from != On::raft || roamer.havenDeck != roamer.deck)
            announce(Event::Kind::boarded, roamer.deck);
        roamer.havenDeck = roamer.deck;
        return;
    }
    roamer.deck = nobody;
    if (roamer.on == from)
        return;
    if (roamer.on == On::water)
        announce(Event::Kind::overboard);
    else if (roamer.on == On::maze)
        announce(Event::Kind::enteredMaze);
    else if (from != On::maze)
        announce(Event::Kind::ashore);
}

void offerHelm(World& world, int seat, Roamer& roamer, const Input& input) {
    const Raft* raft = raftCalledBy(world, roamer.deck);
    const double away =
        raft ? length(Vec2(raft->body.pose.inverse().apply(roamer.position()) - helmCup)) : infinity;
    if (away > helmCupRadius + 0.15)
        roamer.clearOfCup = true;
    if (away > helmCupRadius || roamer.on != On::raft || !roamer.clearOfCup || input.hop ||
        helmsmanOf(world, roamer.deck) != nobody ||
        distance(roamer.position(), helmSeat(*raft)) > helmCupRadius + 0.05)
        return;
    world.get<Rig>(world.sea.rafts[roamer.deck]).helmsman = seat;
    tell(world, Event::Kind::tookHelm, seat, roamer.position(), 0, roamer.deck);
}

void win(World& world, int seat, Vec2 place) {
    if (world.sea.wonTick != never)
        return;
    world.sea.wonTick = world.tick;
    world.phase = Phase::won;
    tell(world, Event::Kind::won, seat, place);
}

void passHavens(World& world, int seat, Roamer& roamer, const Island& island) {
    const Vec3 foot = roamer.position() - Vec3(0, 0, roamerRadius);
    const bool onJetty = island.jetty && gapTo(island.fixtures.front().prism, foot).metres < 0.1;
    for (const Vec3& haven : island.havens) {
        const bool passed = &haven == island.havens.data()
                                ? onJetty
                                : distance(foot, haven) < havenReach && std::abs(foot.z - haven.z) < 1;
        if (!passed || (roamer.haven == haven && roamer.havenDeck == nobody))
            continue;
        roamer.haven = haven;
        roamer.havenDeck = nobody;
        if (!onJetty)
            tell(world, Event::Kind::checkpoint, seat, haven);
    }
    if (onJetty && world.sea.isles->goal == Archipelago::Goal::reachJetty)
        win(world, seat, foot);
}

void takePearls(World& world, int seat, const Roamer& roamer) {
    const std::vector<Vec3>& pearls = world.sea.isles->pearls;
    for (std::uint32_t pearl = 0; pearl < pearls.size(); ++pearl) {
        const Vec3 apart = pearls[pearl] - roamer.position();
        if (dot(apart, apart) < pearlReach * pearlReach && !world.sea.hasPearl(pearl)) {
            world.sea.pearlsTaken |= std::uint64_t{1} << pearl;
            tell(world, Event::Kind::collected, seat, pearls[pearl], 0, pearl);
        }
    }
}

void lightBrazier(World& world, int seat, const Roamer& roamer, const Island& island) {
    const auto number = static_cast<std::uint32_t>(&island - world.sea.isles->islands.data());
    const Vec2 brazier = island.lighthouse->brazier;
    if (world.sea.isLit(number) || distance(Vec2(roamer.position()), brazier) > Lighthouse::brazierReach)
        return;
    world.sea.litTicks[number] = world.tick;
    tell(world, Event::Kind::lit, seat, brazier, 0, number);
    if (countLit(world) == world.sea.isles->lighthouseCount)
        win(world, seat, brazier);
}

} // namespace

void buildWeather(World& world) {
    constexpr double most = tickSeconds / secondsFromFairToFoul;
    // It clears once the last light is lit.
    const double wanted = world.isOver() ? 0.5 : static_cast<double>(countLit(world)) / (maxLighthouses - 1);
    world.sea.storm += std::clamp(wanted - world.sea.storm, -most, most);
}

void noteWhereabouts(World& world, const CrewInputs& inputs) {
    forEachSeat<Roamer>(world, [&](int seat, Roamer& roamer) {
        if (roamer.on != On::air)
            noteArrival(world, seat, roamer);
        offerHelm(world, seat, roamer, inputs[seat]);
    });
}

void rewardRoamers(World& world) {
    forEachSeat<Roamer>(world, [&](int seat, Roamer& roamer) {
        const Island* island = world.sea.isles->islandAt(roamer.position());
        if (!island)
            return;
        takePearls(world, seat, roamer);
        if (roamer.on == On::land)
            passHavens(world, seat, roamer, *island);
        if (roamer.on == On::maze)
            lightBrazier(world, seat, roamer, *island);
    });
}

} // namespace roulis
