// Where a marble that has fallen comes back, and when.
#include "core/game/world/systems.h"
#include "core/physics/marble/airspace.h"

#include <algorithm>

namespace roulis {
namespace {

constexpr double safeFromHole = 0.05;
constexpr double ampleRoom = 0.3;

/// Whether the marble could roll straight to the point, and wait there out of every bumper's way. Otherwise a
/// checkpoint would carry it past a hole, or set it down in a wall.
bool couldRollTo(const Course& course, const Ball& from, const Ball& to) {
    const Level& level = course.level;
    const Segment path{from.position, to.position};
    const auto wallBlocks = [&](const SweptSegment& wall) {
        const Segment line{wall.from, wall.from + wall.along * wall.length};
        return distanceBetween(line, path) < level.parameters.contactDistance() - 1e-9;
    };
    const auto curveBlocks = [&](const Barrier& wall) {
        return distanceTo(wall.curve, path) < wall.reach - 1e-9;
    };
    const auto itemBlocks = [&](std::uint32_t number) {
        const Item& item = level.items[number];
        return isObstacle(item) && distanceBetween(path, item.position) <
                                       meetingDistance(item, level.parameters.ballRadius) - 1e-9;
    };
    for (const CellId cell : course.rulebook.returnsAreSafe() ? cellsAlong(level.maze, from.cell, path)
                                                              : std::vector{from.cell, to.cell}) {
        const Surroundings& near = course.walls.around(cell);
        if (std::ranges::any_of(near.walls, wallBlocks) || std::ranges::any_of(near.curves, curveBlocks) ||
            std::ranges::any_of(near.bumpers, itemBlocks) ||
            std::ranges::any_of(near.zones, itemBlocks, &Zone::item))
            return false;
    }
    return std::ranges::none_of(course.walls.around(to.cell).bumpers, [&](std::uint32_t number) {
        const Item& bumper = level.items[number];
        return distanceToItem(bumper, to.position) < meetingDistance(bumper, level.parameters.ballRadius);
    });
}

/// How far the marble could stray from here without falling, up to `ampleRoom`.
double roomFromHoles(const Course& course, const Ball& place) {
    double room = ampleRoom;
    const auto measure = [&](const Surroundings& near) {
        for (const Zone& zone : near.zones)
            if (traitsOf(course.level.items[zone.item]).swallows)
                room = std::min(room, distance(zone.centre, place.position) - zone.reach);
        for (const SweptSegment& brink : near.brinks)
            room = std::min(room, length(brink.offsetTo(place.position)));
    };
    const Surroundings& here = course.walls.around(place.cell);
    measure(here);
    for (const Door& door : here.doors)
        if (length(door.line.offsetTo(place.position)) < ampleRoom)
            measure(course.walls.around(door.beyond));
    return room;
}

bool isUnderPatrol(const MarbleInPlay& marble, const Ball& place) {
    return std::ranges::any_of(marble.course().walls.around(place.cell).bumpers, [&](std::uint32_t item) {
        const Cylinder bumper = cylinderOfBumper(marble.world, marble.item(item));
        const auto isClear = [&](Vec2 point) { return distance(point, place.position) >= bumper.reach; };
        // It would be no use to wait for one that never leaves.
        if (marble.course().rulebook.returnsAreSafe() &&
            std::ranges::none_of(patrolLine(marble.level().items[item]), isClear))
            return false;
        return marble.world.has<Patrol>(marble.item(item)) &&
               !isClear(bumper.centre + bumper.velocity * tickSeconds);
    });
}

} // namespace

void reachCheckpoint(const MarbleInPlay& marble, const Ball& there, std::uint32_t item) {
    const Course& course = marble.course();
    Player& player = marble.player;
    if (course.airspace && !course.airspace->leadsOn(there.cell))
        return;
    const Ball centred{.position = course.level.items[item].position, .cell = course.items.cellOf(item)};
    const auto roomAt = [&](const Ball& place) {
        return course.rulebook.returnsAreSafe() ? roomFromHoles(course, place) : ampleRoom;
    };
    // At sea the deck may sway the marble before its player can answer, so there it needs more room.
    const auto mayReturnToCentre = [&] {
        return roomAt(centred) >= (course.anchorage ? ampleRoom : safeFromHole) &&
               couldRollTo(course, there, centred) &&
               (!course.machinery || !crossesGate(marble, {there.position, centred.position}));
    };
    if (item != player.checkpoint) {
        if (roomAt(there) < safeFromHole && !mayReturnToCentre())
            return;
        // A marble that is on two checkpoints keeps the one it has.
        if (const Item* held = player.checkpoint == noItem ? nullptr : &course.level.items[player.checkpoint];
            held != nullptr &&
            distance(there.position, held->position) < meetingDistance(*held, marble.parameters().ballRadius))
            return;
        player.checkpoint = item;
        player.returnTo = {.position = there.position, .cell = there.cell};
        marble.tell(Event::Kind::checkpoint, centred.position, 0, item);
    }
    if (course.machinery)
        marble.works().wiresAtCheckpoint = marble.works().wires;
    if (player.returnTo.position == centred.position)
        return;
    if (mayReturnToCentre())
        player.returnTo = centred;
    else if (roomAt(there) > roomAt(player.returnTo))
        player.returnTo = {.position = there.position, .cell = there.cell};
}

void sinkMarble(const MarbleInPlay& marble) {
    Sinking& sinking = marble.world.get<Sinking>(marble.entity);
    Ball& ball = marble.ball;
    ball.velocity = Vec2(0);
    if (sinking.ticks == sinkingTicks) {
        returnMarble(marble);
        return;
    }
    const double share = static_cast<double>(++sinking.ticks) / sinkingTicks;
    if (sinking.hole == noItem)
        return;
    const Vec2 hole =
        marble.course().items.carryInto(ball.cell, sinking.hole)(marble.level().items[sinking.hole].position);
    marble.transform.local.position = {ball.position + (hole - ball.position) * std::min(1.0, 4 * share),
                                       marble.parameters().ballRadius * (1 - 4 * share * share)};
}

void returnMarble(const MarbleInPlay& marble) {
    if (isUnderPatrol(marble, marble.player.returnTo))
        return;
    marble.ball = marble.player.returnTo;
    marble.transform.local.position = {marble.ball.position, marble.parameters().ballRadius};
    marble.world.remove<Sinking>(marble.entity);
    marble.world.remove<Overboard>(marble.entity);
    if (marble.course().machinery)
        restoreMechanisms(marble);
    marble.tell(Event::Kind::returned, marble.ball.position, 0, marble.player.checkpoint);
}

} // namespace roulis
