// Where a marble that has fallen comes back, and when.
#include "core/game/world/systems.h"
#include "core/physics/marble/airspace.h"

#include <algorithm>

namespace roulis {
namespace {

constexpr double safeFromHole = 0.05;

/// Whether the marble could roll straight to the point, and wait there out of every bumper's way. Otherwise a
/// checkpoint would carry it past a hole, or set it down in a wall.
bool couldRollTo(const Course& course, const Ball& from, const Ball& to) {
    const Level& level = course.level;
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
    for (const CellId cell : course.rulebook.returnsAreSafe() ? cellsAlong(level.maze, from.cell, path)
                                                                     : std::vector{from.cell, to.cell}) {
        const Surroundings& near = course.walls.around(cell);
        if (std::ranges::any_of(near.walls, wallBlocks) || std::ranges::any_of(near.bumpers, itemBlocks) ||
            std::ranges::any_of(near.zones, itemBlocks, &Zone::item))
            return false;
    }
    return std::ranges::none_of(course.walls.around(to.cell).bumpers, [&](std::uint32_t number) {
        const Item& bumper = level.items[number];
        return distanceToItem(bumper, to.position) < meetingDistance(bumper, level.parameters.ballRadius);
    });
}

/// Whether a marble that is set down here stays out of every hole.
bool isSafe(const Course& course, const Ball& place) {
    if (!course.rulebook.returnsAreSafe())
        return true;
    const auto threatens = [&](const Zone& zone) {
        return isObstacle(course.level.items[zone.item]) &&
               distance(zone.centre, place.position) < zone.reach + safeFromHole;
    };
    const Surroundings& here = course.walls.around(place.cell);
    return std::ranges::none_of(here.zones, threatens) &&
           std::ranges::none_of(here.doors, [&](const Door& door) {
               return length(door.line.offsetTo(place.position)) < safeFromHole &&
                      std::ranges::any_of(course.walls.around(door.beyond).zones, threatens);
           });
}

bool isUnderPatrol(const MarbleInPlay& marble, const Ball& place) {
    return std::ranges::any_of(marble.course().walls.around(place.cell).bumpers, [&](std::uint32_t item) {
        const Cylinder bumper = cylinderOfBumper(marble.world, marble.item(item));
        const auto isClear = [&](Vec2 point) { return distance(point, place.position) >= bumper.reach; };
        // It would be no use to wait for one that never leaves.
        if (marble.course().rulebook.returnsAreSafe() && std::ranges::none_of(patrolLine(marble.level().items[item]), isClear))
            return false;
        return marble.world.has<Patrol>(marble.item(item)) && !isClear(bumper.centre + bumper.velocity * tickSeconds);
    });
}

} // namespace

void reachCheckpoint(const MarbleInPlay& marble, const Ball& there, std::uint32_t item) {
    const Course& course = marble.course();
    Player& player = marble.player;
    if (course.airspace && !course.airspace->leadsOn(there.cell))
        return;
    const Ball centred{.position = course.level.items[item].position, .cell = course.items.cellOf(item)};
    const auto mayReturnToCentre = [&] { return couldRollTo(course, there, centred) && isSafe(course, centred); };
    if (item != player.checkpoint) {
        if (!isSafe(course, there) && !mayReturnToCentre())
            return;
        // A marble that is on two checkpoints keeps the one it has.
        if (const Item* held = player.checkpoint == noItem ? nullptr : &course.level.items[player.checkpoint];
            held != nullptr && distance(there.position, held->position) < meetingDistance(*held, marble.parameters().ballRadius))
            return;
        player.checkpoint = item;
        player.returnTo = {.position = there.position, .cell = there.cell};
        marble.tell(Event::Kind::checkpoint, centred.position, 0, item);
    }
    if (player.returnTo.position != centred.position && mayReturnToCentre())
        player.returnTo = centred;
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
    const Vec2 hole = marble.level().items[sinking.hole].position;
    marble.transform.local.position = {ball.position + (hole - ball.position) * std::min(1.0, 4 * share), marble.parameters().ballRadius * (1 - 4 * share * share)};
}

void returnMarble(const MarbleInPlay& marble) {
    if (isUnderPatrol(marble, marble.player.returnTo))
        return;
    marble.ball = marble.player.returnTo;
    marble.transform.local.position = {marble.ball.position, marble.parameters().ballRadius};
    marble.world.remove<Sinking>(marble.entity);
    marble.world.remove<Overboard>(marble.entity);
    marble.tell(Event::Kind::returned, marble.ball.position, 0, marble.player.checkpoint);
}

} // namespace roulis
