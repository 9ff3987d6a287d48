#include "core/game/pilot/race_driver.h"

#include "core/game/world/item_rules.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

constexpr int ticksPerLook = 4;
constexpr int ticksPerPlan = 3 * ticksPerLook;
constexpr int ticksForeseen = 3 * ticksPerSecond / 4;
constexpr int stuckTicks = 2 * ticksPerSecond;

double roomToHoles(const World& world) {
    double room = infinity;
    const auto measure = [&](const Surroundings& near) {
        for (const Zone& zone : near.zones)
            if (traitsOf(world.level().items[zone.item]).swallows)
                room = std::min(room, distance(zone.centre, world.ball().position) - zone.reach);
    };
    const Surroundings& here = world.course->walls.around(world.ball().cell);
    measure(here);
    for (const Door& door : here.doors)
        measure(world.course->walls.around(door.beyond));
    return room;
}

bool isPatrolNear(const World& world) {
    const auto patrolled = [&](const Surroundings& near) {
        return std::ranges::any_of(
            near.bumpers, [&](std::uint32_t item) { return isPatrolling(world.level().items[item]); });
    };
    const Surroundings& here = world.course->walls.around(world.ball().cell);
    return patrolled(here) || std::ranges::any_of(here.doors, [&](const Door& door) {
               return patrolled(world.course->walls.around(door.beyond));
           });
}

bool isInDanger(const World& world) {
    return roomToHoles(world) < 1 || isPatrolNear(world);
}

} // namespace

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
        target_ = chooseTilt(race, seat);
    Input input = turnTowards(world, target_);
    input.hop = world.tick % ticksPerLook == 0 && guide_->advisesHop(world);
    return input;
}

Vec2 RaceDriver::wantedVelocity(const World& world, Gait gait) const {
    const Ball& ball = world.ball();
    const double care = std::clamp(1 - roomToHoles(world) / 0.9, 0.0, 1.0);
    const Vec2 next = guide_->ahead(world, 0.5 - 0.4 * care);
    const Vec2 heading = directionOf(next - ball.position);
    const double straightness = std::max(dot(heading, directionOf(guide_->ahead(world, 1.6) - next)), 0.0);
    const double speed = glm::mix(pace_ * (0.85 + 0.5 * straightness), 0.2, care);
    const std::array speeds{speed, std::max(speed, 0.8), 0.0, -0.3};
    return heading * (speeds[static_cast<std::size_t>(gait)] * steering_.cornerSpeed());
}

/// Where a shove would do harm, or where marbles have wedged each other, the one in front has the right of
/// way.
RaceDriver::Gait RaceDriver::gaitAmongRivals(const Race& race, std::size_t seat) const {
    const World& own = race.world(seat);
    if (race.kind() != RaceKind::contact || !(own.tick - stuckSinceTick_ > stuckTicks / 3 || isInDanger(own)))
        return Gait::usual;
    double gap = infinity;
    for (std::size_t other = 0; other < race.seats(); ++other) {
        const World& rival = race.world(other);
        const double apart =
            distance(rival.ball().position, own.ball().position) - 2 * race.level().parameters.ballRadius;
        if (apart < std::min(gap, 0.5) && apart > -1e-6 && !race.isOver(other) &&
            isRolling(rival, rival.marble) &&
            std::pair(guide_->lengthLeft(rival), other) < std::pair(guide_->lengthLeft(own), seat))
            gap = apart;
    }
    return gap < 0.15 ? Gait::backing : gap < infinity ? Gait::waiting : Gait::usual;
}

/// 0 if nothing goes wrong in the next moment.
double RaceDriver::riskOf(World world, Gait gait) const {
    double risk = 0;
    Tilt target;
    for (int tick = 0; tick < ticksForeseen && !world.isOver(); ++tick) {
        if (tick % ticksPerLook == 0)
            target = tiltFor(world, gait);
        step(world, turnTowards(world, target));
        for (const Event& event : world.events) {
            if (event.kind == Event::Kind::fell)
                return 1000 - tick;
            if (event.kind == Event::Kind::bumped && isPatrolling(world.level().items[event.item]))
                risk += 1;
        }
    }
    return risk;
}

RaceDriver::Gait RaceDriver::safestGait(const World& world, Gait preferred) const {
    Gait safest = preferred;
    double least = infinity;
    for (const Gait gait : {preferred, Gait::hurrying, Gait::waiting, Gait::backing}) {
        if (const double risk = riskOf(world, gait); risk < least) {
            least = risk;
            safest = gait;
        }
        if (least == 0)
            break;
    }
    return safest;
}

Tilt RaceDriver::chooseTilt(const Race& race, std::size_t seat) {
    const World& world = race.world(seat);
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
    if (world.tick % ticksPerPlan == 0) {
        gait_ = gaitAmongRivals(race, seat);
        if (isRolling(world, world.marble) && isInDanger(world))
            gait_ = safestGait(world, gait_);
    }
    return tiltFor(world, gait_);
}

Tilt RaceDriver::tiltFor(const World& world, Gait gait) const {
    const Parameters& parameters = world.level().parameters;
    const Ball& ball = world.ball();
    const RollingConstants constants = constantsUnderEffects(world.level(), world.player());
    const double drag =
        constants.friction * world.course->walls.around(ball.cell).frictionFactor / constants.mass;
    // The board takes a moment to answer, so steer by the velocity that the marble will have by then.
    const Player& player = world.player();
    const Vec2 velocity = ball.velocity + (player.acceleration + player.sway) * (0.05 / (1 + 0.05 * drag));
    const Vec2 wanted = wantedVelocity(world, gait);
    const Vec2 acceleration =
        (wanted - velocity) / (1.2 * steering_.ticksPerMove() * tickSeconds) + wanted * drag - player.sway;
    const double degreesPerAcceleration =
        1 / std::max(length(slopeAcceleration({100, 0}, parameters.gravity)), 1e-9);
    return quantiseTilt(acceleration * degreesPerAcceleration, parameters.maxTiltDegrees);
}

} // namespace roulis
