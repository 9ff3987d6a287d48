#include "core/game/pilot/race_driver.h"

#include "core/game/world/item_rules.h"
#include "core/level/reach/way.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

/// Bounds a guide to 8 MB. A larger board gets a field only beside its shortest route.
constexpr std::size_t mostSquares = 500'000;
constexpr std::uint32_t cellsGuidedWhole = 1000;

constexpr std::size_t mostHopBonuses = 2;

constexpr int ticksPerLook = 4;
constexpr int longestHopTicks = 2 * ticksPerSecond;
constexpr int stuckTicks = 2 * ticksPerSecond;

CellSet guidedCells(const Level& level) {
    CellSet cells(level.graph().cellCount());
    const std::vector<CellId> route = solution(level);
    if (level.graph().cellCount() <= cellsGuidedWhole || route.empty())
        for (const CellId cell : level.graph().cells())
            cells.insert(cell);
    for (const CellId cell : route)
        for (const Border border : level.graph().borders(cell))
            if (level.maze.isOpen(border.edge))
                cells.insert(border.across);
    return cells;
}

double distanceOn(const DistanceField& field, const World& world) {
    return field.read(world.ball().cell, world.ball().position).distance;
}

double roomToHoles(const World& world) {
    double room = infinity;
    const auto measure = [&](const Surroundings& near) {
        for (const Zone& zone : near.zones)
            if (world.level().items[zone.item].kind == ItemKind::hole)
                room = std::min(room, distance(zone.centre, world.ball().position) - zone.reach);
    };
    const Surroundings& here = world.course->walls.around(world.ball().cell);
    measure(here);
    for (const Door& door : here.doors)
        measure(world.course->walls.around(door.beyond));
    return room;
}

} // namespace

RouteGuide::RouteGuide(std::shared_ptr<const Course> course)
    : course_(std::move(course)), doorsToGoal_(distancesFrom(level().maze, level().goals)),
      region_(guidedCells(level())),
      field_(course_->items, {.pitch = suitablePitch(level().graph()),
                              .region = &region_,
                              .maxSquares = mostSquares,
                              .ramps = doorsToGoal_[level().start] == unreachable}) {
    if (doorsToGoal_[level().start] != unreachable || field_.reaches(level().start))
        return;
    FieldOptions options{
        .pitch = suitablePitch(level().graph()), .maxSquares = mostSquares / 4, .ramps = true, .hops = true};
    hopping_.emplace(course_->items, options);
    options.hops = false;
    for (std::uint32_t item = 0; item < level().items.size() && toHopBonuses_.size() < mostHopBonuses;
         ++item) {
        options.item = item;
        if (level().items[item].kind == ItemKind::hop)
            toHopBonuses_.emplace_back(course_->items, options);
    }
}

const DistanceField& RouteGuide::fieldFor(const World& world) const {
    if (!hopping_ || distanceOn(field_, world) < infinity)
        return field_;
    if (world.player().hop().isActive() || toHopBonuses_.empty())
        return *hopping_;
    return *std::ranges::min_element(toHopBonuses_, {},
                                     [&](const DistanceField& field) { return distanceOn(field, world); });
}

bool RouteGuide::advisesHop(const World& world) const {
    if (!hopping_ || &fieldFor(world) != &*hopping_ || !world.player().hop().isActive() ||
        !isRolling(world, world.marble) || distance(ahead(world, 0.5), world.ball().position) < 0.7)
        return false;
    World trial = world;
    step(trial, Input{world.player().tilt, true});
    while (trial.has<Airborne>(trial.marble) && !trial.isOver() && trial.tick < world.tick + longestHopTicks)
        step(trial, Input{world.player().tilt});
    return isRolling(trial, trial.marble) && distanceOn(*hopping_, trial) < distanceOn(*hopping_, world) - 1;
}

Vec2 RouteGuide::ahead(const World& world, double length) const {
    const Ball& ball = world.ball();
    const DistanceField& field = fieldFor(world);
    if (const DistanceField::Reading reading = field.read(ball.cell, ball.position);
        reading.distance < infinity)
        return field.ahead(reading, length);
    const CellGraph& graph = level().graph();
    for (const Border border : graph.borders(ball.cell)) {
        if (level().maze.isOpen(border.edge) && doorsToGoal_[border.across] < doorsToGoal_[ball.cell]) {
            const Vec2 door = graph.segment(border.edge).middle();
            return door + (graph.anchor(border.across) - door) * 0.3;
        }
    }
    return graph.anchor(ball.cell);
}

RaceDriver::RaceDriver(std::shared_ptr<const RouteGuide> guide, std::uint64_t seed)
    : guide_(std::move(guide)), steering_(guide_->level().parameters), random_(seed),
      pace_(random_.between(0.42, 0.95)) {}

Input RaceDriver::steer(const Race& race, std::size_t seat) {
    if (race.isOver(seat))
        return {};
    if (race.kind() == RaceKind::regatta) {
        Input helm = helmsman(race.voyage(), seat);
        helm.sail = static_cast<std::int8_t>(helm.sail * std::sqrt(pace_));
        return helm;
    }
    const World& world = race.world(seat);
    if (world.tick % ticksPerLook == 0 && world.tick >= wrigglingUntilTick_)
        target_ = chooseTilt(world);
    Input input = turnTowards(world, target_);
    input.hop = world.tick % ticksPerLook == 0 && guide_->advisesHop(world);
    return input;
}

Vec2 RaceDriver::wantedVelocity(const World& world) const {
    const Ball& ball = world.ball();
    const double care = std::clamp(1 - roomToHoles(world) / 0.9, 0.0, 1.0);
    const Vec2 next = guide_->ahead(world, 0.5 - 0.4 * care);
    const Vec2 heading = directionOf(next - ball.position);
    const double straightness = std::max(dot(heading, directionOf(guide_->ahead(world, 1.6) - next)), 0.0);
    const double speed = glm::mix(pace_ * (0.85 + 0.5 * straightness), 0.2, care);
    return heading * (speed * steering_.cornerSpeed());
}

Tilt RaceDriver::chooseTilt(const World& world) {
    const Parameters& parameters = world.level().parameters;
    const Ball& ball = world.ball();
    if (distance(ball.position, stuckAt_) > 0.4) {
        stuckAt_ = ball.position;
        stuckSinceTick_ = world.tick;
    } else if (world.tick - stuckSinceTick_ > std::max(stuckTicks, 8 * steering_.ticksPerMove())) {
        // Two marbles can wedge each other in a door, and only giving way frees them.
        stuckSinceTick_ = world.tick;
        wrigglingUntilTick_ = world.tick + 30 + random_.below(40);
        const double east = random_.between(-45, 45);
        return quantiseTilt({east, random_.between(-45, 45)}, parameters.maxTiltDegrees);
    }

    const RollingConstants constants = constantsUnderEffects(world.level(), world.player());
    const double drag =
        constants.friction * world.course->walls.around(ball.cell).frictionFactor / constants.mass;
    // The board takes a moment to answer, so steer by the velocity that the marble will have by then.
    const Player& player = world.player();
    const Vec2 velocity = ball.velocity + (player.acceleration + player.sway) * (0.05 / (1 + 0.05 * drag));
    const Vec2 wanted = wantedVelocity(world);
    const Vec2 acceleration =
        (wanted - velocity) / (1.2 * steering_.ticksPerMove() * tickSeconds) + wanted * drag - player.sway;
    const double degreesPerAcceleration = 1 / length(slopeAcceleration({100, 0}, parameters.gravity));
    return quantiseTilt(acceleration * degreesPerAcceleration, parameters.maxTiltDegrees);
}

} // namespace roulis
