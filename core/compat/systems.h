// The parts of step() that 0.1.0 let a program call by themselves.
#pragma once

#include "core/game/world/world.h"

namespace roulis {

void aimBumpers(World& world);
void moveBumpers(World& world);
void createItems(World& world);
void moorRaft(World& world);
void wearOffEffects(World& world, Player& player, Vec2 position);
bool touchItem(World& world, Entity marble, const Ball& ball, std::uint32_t item);
bool rideRamp(World& world, Entity marble, const Ball& ball, std::uint32_t ramp);
void sinkMarble(World& world, Entity marble);
void returnMarble(World& world, Entity marble);
void hopOrStay(World& world, Entity marble);
bool flyMarble(World& world, Entity marble, const RollingConstants& constants);
void reportImpact(World& world, const Impact& impact, std::size_t seat);
void recoil(World& world, const Player& player, Vec3 point, Vec3 velocityChange);
Cylinder bumperCylinder(const World& world, std::uint32_t item);
void turnBumperBack(World& world, std::uint32_t item, double seconds);

} // namespace roulis
