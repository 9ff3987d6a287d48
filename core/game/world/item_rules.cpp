#include "core/game/world/item_rules.h"

#include "core/game/world/aloft.h"
#include "core/physics/marble/airspace.h"

#include <algorithm>

namespace roulis {
namespace {

constexpr int bumperGlowTicks = 24;
constexpr double safeFromHole = 0.05;

/// A hop comes back, since the way on may need it.
void restoreHop(World& world, const Player& player) {
    world.get<Bonus>(entityOfItem(world, player.hop().item)).takenBySeats &=
        ~(std::uint64_t{1} << player.seat);
}

void collectBonus(World& world, Player& player, std::uint32_t number) {
    Bonus& bonus = world.get<Bonus>(entityOfItem(world, number));
    if (bonus.isTakenBy(player.seat))
        return;
    bonus.takenBySeats |= std::uint64_t{1} << player.seat;
    const Item& item = world.level().items[number];
    if (item.kind == ItemKind::time)
        player.extraTicks += ticksIn(item.amount);
    if (item.kind == ItemKind::hop && player.hop().isActive())
        restoreHop(world, player);
    for (Effect& effect : player.effects)
        if (effect.kind == item.kind)
            effect = {item.kind, number, static_cast<std::int32_t>(ticksIn(item.seconds))};
    world.events.push_back({Event::Kind::collected, item.position, 0, number, player.seat});
}

/// Whether the marble could roll straight to the point, and wait there out of every bumper's way. Otherwise a
/// checkpoint would carry it past a hole, or set it down in a wall.
bool couldRollTo(const World& world, const Ball& from, const Ball& to) {
    const Level& level = world.level();
    const Segment path{from.position, to.position};
    const auto wallBlocks = [&](const SweptSegment& wall) {
        const Segment line{wall.from, wall.from + wall.along * wall.length};
        return distanceBetween(line, path) < level.parameters.contactDistance() - 1e-9;
    };
    const auto itemBlocks = [&](std::uint32_t number) {
        const Item& item = level.items[number];
        return isObstacle(item) && distanceBetween(path, item.position) <
                                       meetingDistance(item, level.parameters.ballRadius) - 1e-9;
    };
    for (const CellId cell : world.course->rulebook.returnsAreSafe() ? cellsAlong(level.maze, from.cell, path)
                                                                     : std::vector{from.cell, to.cell}) {
        const Surroundings& near = world.course->walls.around(cell);
        if (std::ranges::any_of(near.walls, wallBlocks) || std::ranges::any_of(near.bumpers, itemBlocks) ||
            std::ranges::any_of(near.zones, itemBlocks, &Zone::item))
            return false;
    }
    return std::ranges::none_of(world.course->walls.around(to.cell).bumpers, [&](std::uint32_t number) {
        const Item& bumper = level.items[number];
        return distanceToItem(bumper, to.position) < meetingDistance(bumper, level.parameters.ballRadius);
    });
}

/// Whether a marble that is set down here stays out of every hole.
bool isSafe(const World& world, const Ball& place) {
    if (!world.course->rulebook.returnsAreSafe())
        return true;
    const auto threatens = [&](const Zone& zone) {
        return isObstacle(world.level().items[zone.item]) &&
               distance(zone.centre, place.position) < zone.reach + safeFromHole;
    };
    const Surroundings& here = world.course->walls.around(place.cell);
    return std::ranges::none_of(here.zones, threatens) &&
           std::ranges::none_of(here.doors, [&](const Door& door) {
               return length(door.line.offsetTo(place.position)) < safeFromHole &&
                      std::ranges::any_of(world.course->walls.around(door.beyond).zones, threatens);
           });
}

bool isBehindWall(const World& world, const Ball& ball, std::uint32_t item) {
    const CellId cell = world.course->items.cellOf(item);
    if (cell == ball.cell || !world.course->rulebook.wallsShieldItems())
        return false;
    const Level& level = world.level();
    return std::ranges::count(cellsAlong(level.maze, ball.cell, {ball.position, level.items[item].position}),
                              cell) == 0;
}

void reachCheckpoint(World& world, Player& player, const Ball& ball, std::uint32_t number) {
    const Level& level = world.level();
    if (world.course->airspace && !world.course->airspace->leadsOn(ball.cell))
        return;
    const Ball centred{.position = level.items[number].position, .cell = world.course->items.cellOf(number)};
    const auto mayReturnToCentre = [&] {
        return couldRollTo(world, ball, centred) && isSafe(world, centred);
    };
    if (number != player.checkpoint) {
        if (!isSafe(world, ball) && !mayReturnToCentre())
            return;
        // A marble that is on two checkpoints keeps the one it has.
        if (const Item* held = player.checkpoint == noItem ? nullptr : &level.items[player.checkpoint];
            held != nullptr &&
            distance(ball.position, held->position) < meetingDistance(*held, level.parameters.ballRadius))
            return;
        player.checkpoint = number;
        player.returnTo = {.position = ball.position, .cell = ball.cell};
        world.events.push_back({Event::Kind::checkpoint, centred.position, 0, number, player.seat});
    }
    if (player.returnTo.position != centred.position && mayReturnToCentre())
        player.returnTo = centred;
}

bool isUnderPatrol(const World& world, const Ball& ball) {
    return std::ranges::any_of(world.course->walls.around(ball.cell).bumpers, [&](std::uint32_t item) {
        const Cylinder bumper = bumperCylinder(world, item);
        const auto isClear = [&](Vec2 point) { return distance(point, ball.position) >= bumper.reach; };
        // It would be no use to wait for one that never leaves.
        if (world.course->rulebook.returnsAreSafe() &&
            std::ranges::none_of(patrolLine(world.level().items[item]), isClear))
            return false;
        return world.has<Patrol>(entityOfItem(world, item)) &&
               distance(bumper.centre + bumper.velocity * tickSeconds, ball.position) < bumper.reach;
    });
}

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

void createItems(World& world) {
    for (const Item& item : world.level().items) {
        const auto number = static_cast<std::uint32_t>(world.items.size());
        Entity entity;
        if (isBonus(item.kind))
            entity = world.create(Bonus{number});
        else if (item.kind == ItemKind::hole)
            entity = world.create(Hole{number});
        else if (item.kind == ItemKind::checkpoint)
            entity = world.create(Checkpoint{number});
        else if (item.kind == ItemKind::bumper)
            entity = world.create(Bumper{number}, Transform{{{item.position, 0}}, world.board});
        if (isPatrolling(item))
            world.set(entity, Patrol{});
        world.items.push_back(entity);
    }
}

RollingConstants constantsUnderEffects(const Level& level, const Player& player) {
    RollingConstants constants = rollingConstants(level.parameters);
    for (const Effect& effect : player.effects) {
        if (!effect.isActive())
            continue;
        const double amount = level.items[effect.item].amount;
        if (effect.kind == ItemKind::mass)
            constants.mass *= amount;
        else if (effect.kind == ItemKind::friction)
            constants.friction *= amount;
        else if (effect.kind == ItemKind::restitution)
            constants.restitution = amount;
    }
    return constants;
}

void wearOffEffects(World& world, Player& player, Vec2 position) {
    for (Effect& effect : player.effects) {
        if (!effect.isActive() || --effect.ticksLeft > 0)
            continue;
        world.events.push_back({Event::Kind::effectEnded, position, 0, effect.item, player.seat});
        if (effect.kind == ItemKind::hop)
            restoreHop(world, player);
    }
}

bool touchItem(World& world, Entity marble, const Ball& ball, std::uint32_t item) {
    Player& player = world.get<Player>(marble);
    if (world.level().items[item].kind == ItemKind::ramp)
        return !rideRamp(world, marble, ball, item);
    if (world.level().items[item].kind == ItemKind::hole) {
        ++player.falls;
        world.set(marble, Sinking{item});
        world.events.push_back({Event::Kind::fell, ball.position, length(ball.velocity), item, player.seat});
        return false;
    }
    if (isBehindWall(world, ball, item))
        return true;
    if (world.level().items[item].kind == ItemKind::checkpoint)
        reachCheckpoint(world, player, ball, item);
    else
        collectBonus(world, player, item);
    return true;
}

void sinkMarble(World& world, Entity marble) {
    Sinking& sinking = world.get<Sinking>(marble);
    Ball& ball = world.get<Ball>(marble);
    ball.velocity = Vec2(0);
    if (sinking.ticks == sinkingTicks) {
        returnMarble(world, marble);
        return;
    }
    const double share = static_cast<double>(++sinking.ticks) / sinkingTicks;
    if (sinking.hole == noItem)
        return;
    const Vec2 hole = world.level().items[sinking.hole].position;
    world.get<Transform>(marble).local.position = {
        ball.position + (hole - ball.position) * std::min(1.0, 4 * share),
        world.level().parameters.ballRadius * (1 - 4 * share * share)};
}

void returnMarble(World& world, Entity marble) {
    const Player& player = world.get<Player>(marble);
    if (isUnderPatrol(world, player.returnTo))
        return;
    const Vec2 position = (world.get<Ball>(marble) = player.returnTo).position;
    world.get<Transform>(marble).local.position = {position, world.level().parameters.ballRadius};
    world.remove<Sinking>(marble);
    world.remove<Overboard>(marble);
    world.events.push_back({Event::Kind::returned, position, 0, player.checkpoint, player.seat});
}

void reportImpact(World& world, const Impact& impact, std::size_t seat) {
    const bool offWall = impact.item == noItem;
    world.events.push_back({offWall ? Event::Kind::bounced : Event::Kind::bumped, impact.position,
                            impact.speed, impact.item, seat});
    if (!offWall)
        world.get<Bumper>(entityOfItem(world, impact.item)).litUntilTick = world.tick + bumperGlowTicks;
}

void aimBumpers(World& world) {
    for (auto [patrol, bumper, transform] : world.view<Patrol, Bumper, Transform>())
        aimPatrol(patrol, world.level().items[bumper.item], transform.local.position);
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

void moveBumpers(World& world) {
    for (auto [patrol, transform] : world.view<Patrol, Transform>())
        advance(transform, patrol.velocity * tickSeconds);
}

Cylinder bumperCylinder(const World& world, std::uint32_t item) {
    const Entity entity = entityOfItem(world, item);
    const Item& placed = world.level().items[item];
    return {world.get<Transform>(entity).local.position,
            world.has<Patrol>(entity) ? world.get<Patrol>(entity).velocity : Vec2(0),
            placed.radius + world.level().parameters.ballRadius, placed.amount};
}

void turnBumperBack(World& world, std::uint32_t item, double seconds) {
    Patrol& patrol = world.get<Patrol>(entityOfItem(world, item));
    advance(world.get<Transform>(entityOfItem(world, item)), patrol.velocity * seconds);
    patrol = {patrol.target - patrol.heading, -patrol.heading};
}

} // namespace roulis
