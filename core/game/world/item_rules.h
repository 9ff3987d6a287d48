// What items do to a marble, and how bumpers move. Systems for step() alone.
#pragma once

#include "core/game/world/world.h"

namespace roulis {

/// Gives each of the level's items its entity.
void createItems(World& world);

/// The level's constants, as the player's bonuses have changed them.
RollingConstants constantsUnderEffects(const Level& level, const Player& player);
void wearOffEffects(World& world, Player& player, Vec2 position);

/// The marble has come within reach of a bonus, a checkpoint, a hole or a ramp. Returns false if it has left
/// the floor.
bool touchItem(World& world, Entity marble, const Ball& ball, std::uint32_t item);

/// Lowers a marble that is in a hole, and at last brings it back.
void sinkMarble(World& world, Entity marble);
/// Sets it down at its checkpoint, unless a bumper is passing there.
void returnMarble(World& world, Entity marble);

/// Tells of it, and lights the bumper if it was one.
void reportImpact(World& world, const Impact& impact, std::size_t seat);

/// Sets each patrolling bumper's velocity for this tick. It moves only once the marbles have met it.
void aimBumpers(World& world);
void moveBumpers(World& world);
/// To where those two would bring it in this many ticks, with no marble in its way.
void skipPatrolAhead(Patrol& patrol, Transform& transform, const Item& item, std::int64_t ticks);

/// As it is at the start of the tick.
Cylinder bumperCylinder(const World& world, std::uint32_t item);
/// Stops it where it is after `seconds` of this tick. From the next, it goes back the way it came.
void turnBumperBack(World& world, std::uint32_t item, double seconds);

} // namespace roulis
