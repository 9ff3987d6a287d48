// How a board's mechanisms go through a tick. Their walls stand still while the marble moves, and then move
// only into space that it has left free. They push it by its velocity alone. So none can crush it, or force
// it into a wall.
#include "core/game/world/mechanisms/behaviour.h"
#include "core/level/reach/heights.h"

#include <algorithm>
#include <utility>

namespace roulis {
namespace {

constexpr double earshot = 3.5;
constexpr int ticksBeforeYielding = 12;
/// A moving wall tries to keep the marble this far ahead of it.
constexpr double shovingGap = 0.002;

const Behaviour& behaviourOf(const Item& item) {
    static const std::array table{
        switchBehaviour(),    gateBehaviour(),   flapBehaviour(),    fanBehaviour(),    magnetBehaviour(),
        turntableBehaviour(), sliderBehaviour(), crumbleBehaviour(), portalBehaviour(), cannonBehaviour()};
    return *std::ranges::find(table, item.kind, &Behaviour::kind);
}

PartInPlay inPlay(const MarbleInPlay& marble, Works& works, Part& part, WireSet on) {
    const Item& item = marble.level().items[part.item];
    return {marble, works, part, item, hasPower(item, on)};
}

/// Whether it has walls that the marble could meet in this tick.
bool wallsAreNear(const MarbleInPlay& marble, const Part& part) {
    const Item& item = marble.level().items[part.item];
    const Parameters& parameters = marble.parameters();
    return itemType(item.kind).addWalls != nullptr &&
           distance(marble.ball.position, part.shown.position) <
               extentOf(item) + parameters.contactDistance() + parameters.maxSpeed * tickSeconds + 0.2 &&
           isLevelWith(marble, part);
}

/// Those that stop the marble where it now is. They are good until the next call.
std::span<const Segment> wallsOf(const MarbleInPlay& marble, const Part& part) {
    const Item& item = marble.level().items[part.item];
    std::vector<Segment>& walls = marble.works().walls;
    walls.clear();
    if (!traitsOf(item).isOneWay || dot(marble.ball.position - item.position, rampDirection(item)) > 0)
        itemType(item.kind).addWalls(item, part.shown, walls);
    return walls;
}

/// From the nearest point of its walls to the marble.
Vec2 offsetFromWalls(const MarbleInPlay& marble, const Part& part) {
    Vec2 nearest{infinity};
    for (const Segment& wall : wallsOf(marble, part))
        if (const Vec2 offset = marble.ball.position - nearestPoint(wall, marble.ball.position);
            lengthSquared(offset) < lengthSquared(nearest))
            nearest = offset;
    return nearest;
}

/// Gives the marble the speed to keep ahead of a wall that is about to reach it.
void shoveMarble(const PartInPlay& play, const Part& next) {
    const MarbleInPlay& marble = play.marble;
    const Vec2 offset = offsetFromWalls(marble, next);
    const double away = length(offset);
    const double overlap = marble.parameters().contactDistance() + shovingGap - away;
    const double advance = length(offsetFromWalls(marble, play.part)) - away;
    if (overlap <= 0 || advance <= 0 || advance == infinity || away == 0)
        return;
    const Vec2 normal = offset / away;
    const double slope = -dot(pullOn(marble.player, marble.ball), normal) * tickSeconds;
    const double needed = 1.1 * std::min(overlap, advance) / tickSeconds + positivePart(slope);
    marble.ball.velocity += normal * positivePart(needed - dot(marble.ball.velocity, normal));
}

bool isInTheWay(const MarbleInPlay& marble, const Part& part, const Part& next) {
    const Parameters& parameters = marble.parameters();
    const World& world = marble.world;
    const bool isAbove =
        marble.transform.local.position.z > parameters.ballRadius + parameters.wallHeight - 1e-3;
    if (!wallsAreNear(marble, part) || world.has<Sinking>(marble.entity) ||
        world.has<Overboard>(marble.entity) || isAbove)
        return false;
    const double away = length(offsetFromWalls(marble, next));
    // The margins let a wall slide past a marble that leans on it.
    return away < parameters.contactDistance() - 1e-7 && away < length(offsetFromWalls(marble, part)) - 1e-12;
}

void movePart(const PartInPlay& play, const Behaviour& behaviour) {
    Part& part = play.part;
    if (const Part next = behaviour.moved(play); !isInTheWay(play.marble, part, next)) {
        part = next;
        part.blockedTicks = 0;
    } else if (++part.blockedTicks >= ticksBeforeYielding && behaviour.yield != nullptr) {
        part.blockedTicks = 0;
        behaviour.yield(part, play.item);
    }
}

void addBox(const Segment& wall, const Parameters& parameters, std::vector<Triangle>& triangles) {
    const Vec2 along = normalize(wall.to - wall.from) * (parameters.wallThickness / 2);
    const Vec2 side = leftOf(along);
    const std::array corners{wall.from - along - side, wall.to + along - side, wall.to + along + side,
                             wall.from - along + side};
    const auto top = [&](std::size_t corner) { return Vec3(corners[corner % 4], parameters.wallHeight); };
    const auto foot = [&](std::size_t corner) { return Vec3(corners[corner % 4], 0); };
    for (std::size_t at = 0; at < 4; ++at) {
        triangles.push_back({foot(at), foot(at + 1), top(at + 1)});
        triangles.push_back({foot(at), top(at + 1), top(at)});
    }
    triangles.push_back({top(0), top(1), top(2)});
    triangles.push_back({top(0), top(2), top(3)});
}

} // namespace

bool isLevelWith(const MarbleInPlay& marble, const Part& part) {
    return isAtHeightOf(marble.course().items, part.item, part.shown.position, marble.ball.cell);
}

void PartInPlay::tellIfNear(Event::Kind kind) const {
    if (distance(marble.ball.position, part.shown.position) < earshot)
        tell(kind);
}

void PartInPlay::noteReach(bool isWithin, Event::Kind kind) const {
    if (!std::exchange(part.holdsMarble, isWithin) && isWithin)
        tell(kind);
}

void startMechanisms(MarblesInPlay marbles) {
    for (const MarbleInPlay& marble : marbles) {
        if (marble.run.endedTick)
            continue;
        Works& works = marble.works();
        const WireSet on = works.wires.on();
        if (!marble.run.raft)
            marble.player.sway = Vec2(0);
        works.bars.clear();
        for (Part& part : works.parts) {
            const PartInPlay play = inPlay(marble, works, part, on);
            const Behaviour& behaviour = behaviourOf(play.item);
            if (behaviour.act != nullptr)
                behaviour.act(play);
            if (!play.isMarbleRolling() || !wallsAreNear(marble, part))
                continue;
            for (const Segment& wall : wallsOf(marble, part))
                works.bars.emplace_back(wall);
            if (behaviour.yield != nullptr)
                shoveMarble(play, behaviour.moved(play));
        }
    }
}

void finishMechanisms(MarblesInPlay marbles) {
    for (const MarbleInPlay& marble : marbles) {
        if (marble.run.endedTick || marble.run.outcome)
            continue;
        Works& works = marble.works();
        const World& world = marble.world;
        works.isFired = works.isFired && world.has<Airborne>(marble.entity) &&
                        world.get<Airborne>(marble.entity).perchedTicks == 0;
        const WireSet on = works.wires.on();
        for (Part& part : works.parts) {
            const PartInPlay play = inPlay(marble, works, part, on);
            const Behaviour& behaviour = behaviourOf(play.item);
            if (behaviour.moved != nullptr)
                movePart(play, behaviour);
            if (behaviour.settle != nullptr)
                behaviour.settle(play);
        }
        for (int& ticksLeft : works.wires.ticksLeft)
            ticksLeft = std::max(ticksLeft - 1, 0);
        // The goal may open round the marble, and a portal may set it down there.
        if (isRolling(world, marble.entity))
            winIfOnGoal(marble, marble.ball);
    }
}

bool meetMechanism(const MarbleInPlay& marble, const Ball& there, std::uint32_t item) {
    Works& works = marble.works();
    const PartInPlay play =
        inPlay(marble, works, works.parts[marble.course().machinery->partOfItem[item]], works.wires.on());
    return behaviourOf(play.item).meet(play, there);
}

bool isOnPlatform(const MarbleInPlay& marble, Vec2 point) {
    return std::ranges::any_of(marble.works().parts, [&](const Part& part) {
        const Item& item = marble.level().items[part.item];
        return isPlatform(item) && distance(part.shown.position, point) < extentOf(item) &&
               isLevelWith(marble, part);
    });
}

bool crossesGate(const MarbleInPlay& marble, const Segment& path) {
    return path.from != path.to && std::ranges::any_of(marble.works().parts, [&](const Part& part) {
               const Item& item = marble.level().items[part.item];
               return (traitsOf(item).shutsWay || traitsOf(item).isOneWay) &&
                      distanceBetween(barAcross(item, item.position), path) <
                          marble.parameters().contactDistance() &&
                      isLevelWith(marble, part);
           });
}

void addMechanismWalls(const MarbleInPlay& marble, std::vector<Triangle>& triangles) {
    for (const Part& part : marble.works().parts)
        if (wallsAreNear(marble, part))
            for (const Segment& wall : wallsOf(marble, part))
                addBox(wall, marble.parameters(), triangles);
}

void restoreMechanisms(const MarbleInPlay& marble) {
    Works& works = marble.works();
    const WireSet kept = works.wires.latched & marble.course().machinery->onlyOpening;
    works.wires = works.wiresAtCheckpoint;
    works.wires.latched |= kept;
    for (Part& part : works.parts) {
        const Item& item = marble.level().items[part.item];
        if (behaviourOf(item).mendsOnReturn)
            part = {part.item, restingState(item)};
        // To be set down on a plate is not to work it.
        if (traitsOf(item).teleports || traitsOf(item).powersWire)
            part.holdsMarble = distance(item.position, marble.ball.position) < item.radius;
    }
}

} // namespace roulis
