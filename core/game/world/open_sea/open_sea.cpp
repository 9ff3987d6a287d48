#include "core/game/world/open_sea/open_sea.h"
#include "core/game/world/open_sea/sea_systems.h"

#include <algorithm>

namespace roulis {

World openSeaWorld(std::shared_ptr<const Archipelago> isles, std::size_t seats) {
    World world(Rules{.goesOnWhenOver = true});
    world.sea.isles = std::move(isles);
    if (world.sea.isles->goal == Archipelago::Goal::reachJetty) {
        world.sea.litTicks[0] = 0;
        launchCrewedRaft(world, 0, {world.sea.isles->start, world.sea.isles->startHeading});
    }
    for (std::size_t seat = 0; seat < std::min(seats, maxCrew); ++seat)
        spawnRoamer(world, seat);
    world.events.clear();
    return world;
}

const Roamer* roamerOf(const World& world, std::size_t seat) {
    return seat < maxCrew && world.sea.marbles[seat] ? &world.get<Roamer>(world.sea.marbles[seat]) : nullptr;
}

const Raft* raftCalledBy(const World& world, std::size_t seat) {
    return seat < maxCrew && world.sea.rafts[seat] ? &world.get<Raft>(world.sea.rafts[seat]) : nullptr;
}

int helmsmanOf(const World& world, std::size_t owner) {
    return raftCalledBy(world, owner) ? world.get<Rig>(world.sea.rafts[owner]).helmsman : nobody;
}

bool isAtHelm(const World& world, std::size_t seat) {
    const Roamer* roamer = roamerOf(world, seat);
    return roamer && helmsmanOf(world, roamer->deck) == static_cast<int>(seat);
}

int countAboard(const World& world, std::size_t owner) {
    int count = 0;
    for (const auto [roamer] : world.view<Roamer>())
        count += roamer.deck == static_cast<int>(owner) ? 1 : 0;
    return count;
}

std::size_t countLit(const World& world) {
    return maxLighthouses - static_cast<std::size_t>(std::ranges::count(world.sea.litTicks, never));
}

std::size_t nextLighthouse(const World& world) {
    std::size_t next = 0;
    while (next + 1 < world.sea.isles->lighthouseCount && world.sea.isLit(next))
        ++next;
    return next;
}

double sunkMetres(const World& world, std::size_t lighthouse) {
    constexpr double metresPerSecond = 1.1;
    if (!world.sea.isLit(lighthouse))
        return 0;
    return std::min(static_cast<double>(world.tick - world.sea.litTicks[lighthouse]) * tickSeconds *
                        metresPerSecond,
                    Lighthouse::rampartHeight);
}

Vec2 windOf(const World& world) {
    return world.sea.isles->wind(world.sea.storm, world.seconds());
}

double waterHeight(const World& world, Vec2 place) {
    return world.sea.isles->swellAt(place, world.sea.storm).height(place, world.seconds());
}

std::string_view nameOf(On on) {
    constexpr std::array<std::string_view, 5> names{"land", "raft", "air", "water", "maze"};
    return names.at(static_cast<std::size_t>(on));
}

} // namespace roulis
