#include "core/compat/systems.h"

#include "core/game/world/systems.h"

#include <algorithm>

namespace roulis {
namespace {

MarbleInPlay marbleOf(World& world, std::size_t seat) {
    const std::span<const Entity> marbles = world.entitiesWith<Player>();
    const auto found =
        std::ranges::find(marbles, seat, [&](Entity marble) { return world.get<Player>(marble).seat; });
    return {world, found == marbles.end() ? world.marble : *found};
}

} // namespace

void createItems(World& world) {
    spawnItems(world, world.board);
}

void moorRaft(World& world) {
    spawnMooredRaft(world, world.board);
}

void wearOffEffects(World& world, Player& player, Vec2 position) {
    wearOffEffects(marbleOf(world, player.seat), position);
}

bool touchItem(World& world, Entity marble, const Ball& ball, std::uint32_t item) {
    return meetItem({world, marble}, ball, item);
}

bool rideRamp(World& world, Entity marble, const Ball& ball, std::uint32_t ramp) {
    return !meetItem({world, marble}, ball, ramp);
}

void sinkMarble(World& world, Entity marble) {
    sinkMarble({world, marble});
}

void returnMarble(World& world, Entity marble) {
    returnMarble({world, marble});
}

void hopOrStay(World& world, Entity marble) {
    hopOrStay({world, marble});
}

bool flyMarble(World& world, Entity marble, const RollingConstants& constants) {
    if (!world.has<Overboard>(marble))
        return flyMarble({world, marble}, constants);
    driftMarble({world, marble}, constants.mass);
    return false;
}

void reportImpact(World& world, const Impact& impact, std::size_t seat) {
    noteImpact(marbleOf(world, seat), impact);
}

void recoil(World& world, const Player& player, Vec3 point, Vec3 velocityChange) {
    recoil(marbleOf(world, player.seat), point, velocityChange);
}

Cylinder bumperCylinder(const World& world, std::uint32_t item) {
    return cylinderOfBumper(world, world.items[item]);
}

void turnBumperBack(World& world, std::uint32_t item, double seconds) {
    turnPatrolBack(world, world.items[item], seconds);
}

} // namespace roulis
