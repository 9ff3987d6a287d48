// How bumpers move.
#include "core/game/world/systems.h"

#include <algorithm>

namespace roulis {
namespace {

Vec2 patrolPoint(const Item& item, int point) {
    return point == 0 ? item.position : item.position + item.patrol[point - 1];
}

void aimPatrol(Patrol& patrol, const Item& item, Vec2 centre) {
    if (lengthSquared(patrolPoint(item, patrol.target) - centre) < 1e-14) {
        if (patrol.target == (patrol.heading > 0 ? std::ssize(item.patrol) : 0))
            patrol.heading = -patrol.heading;
        patrol.target += patrol.heading;
    }
    // It slows for the tick in which it arrives, so that it goes straight through every tick.
    patrol.velocity = limitLength((patrolPoint(item, patrol.target) - centre) / tickSeconds, item.speed);
}

void advance(Transform& transform, Vec2 by) {
    transform.local.position += Vec3(by, 0);
}

} // namespace

void aimBumpers(World& world) {
    for (auto [patrol, bumper, transform] : world.view<Patrol, Bumper, Transform>())
        if (!patrol.stopped)
            aimPatrol(patrol, world.level().items[bumper.item], transform.local.position);
}

void moveBumpers(World& world) {
    for (auto [patrol, transform] : world.view<Patrol, Transform>())
        if (!patrol.stopped)
            advance(transform, patrol.velocity * tickSeconds);
}

void skipPatrolAhead(Patrol& patrol, Transform& transform, const Item& item, std::int64_t ticks) {
    // Brent's search for a cycle: a patrol soon repeats itself to the bit, and whole rounds can be left out.
    const auto state = [&] { return std::tuple(patrol.target, patrol.heading, transform.local.position); };
    auto marked = state();
    for (std::int64_t sinceMark = 1, nextMark = 1; ticks > 0; ++sinceMark) {
        aimPatrol(patrol, item, transform.local.position);
        advance(transform, patrol.velocity * tickSeconds);
        --ticks;
        if (state() == marked)
            ticks %= sinceMark;
        if (sinceMark == nextMark) {
            marked = state();
            nextMark *= 2;
            sinceMark = 0;
        }
    }
}

Cylinder cylinderOfBumper(const World& world, Entity bumper) {
    const Item& placed = world.level().items[world.get<Bumper>(bumper).item];
    return {world.get<Transform>(bumper).local.position,
            world.has<Patrol>(bumper) ? world.get<Patrol>(bumper).velocity : Vec2(0),
            placed.radius + world.level().parameters.ballRadius, placed.amount};
}

void turnPatrolBack(World& world, Entity bumper, double seconds) {
    Patrol& patrol = world.get<Patrol>(bumper);
    advance(world.get<Transform>(bumper), patrol.velocity * seconds);
    patrol = {patrol.target - patrol.heading, -patrol.heading};
}

} // namespace roulis
