#include "core/game/pilot/race_driver.h"

#include "core/game/world/systems.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

constexpr int ticksPerLook = 4;
constexpr int ticksPerPlan = 3 * ticksPerLook;
constexpr int ticksForeseen = 3 * ticksPerSecond / 4;
/// These bound what a look ahead costs the server, on any level.
constexpr int doorsForeseen = 4;
constexpr std::size_t mostItemsForeseen = 48;
constexpr int stuckTicks = 2 * ticksPerSecond;

double roomToHoles(SeatView own) {
    double room = infinity;
    const auto measure = [&](const Surroundings& near, Vec2 position) {
        for (const Zone& zone : near.zones)
            if (traitsOf(own.level().items[zone.item]).swallows)
                room = std::min(room, distance(zone.centre, position) - zone.reach);
        for (const SweptSegment& brink : near.brinks)
            room = std::min(room, length(brink.offsetTo(position)));
    };
    const Surroundings& here = own.course().walls.around(own.ball().cell);
    measure(here, own.ball().position);
    for (const Door& door : here.doors)
        measure(own.course().walls.around(door.beyond),
                own.level().graph().carry(own.ball().cell, door.edge)(own.ball().position));
    return room;
}

bool isPatrolNear(SeatView own) {
    const auto patrolled = [&](const Surroundings& near) {
        return std::ranges::any_of(near.bumpers,
                                   [&](std::uint32_t item) { return isPatrolling(own.level().items[item]); });
    };
    const Surroundings& here = own.course().walls.around(own.ball().cell);
    return patrolled(here) || std::ranges::any_of(here.doors, [&](const Door& door) {
               return patrolled(own.course().walls.around(door.beyond));
           });
}

std::vector<CellId> cellsWithinDoors(SeatView own, int doors) {
    constexpr std::size_t mostCells = 64;
    std::vector<CellId> cells{own.ball().cell};
    for (std::size_t next = 0; doors > 0; --doors)
        for (const std::size_t end = cells.size(); next < end && cells.size() < mostCells; ++next)
            for (const Door& door : own.course().walls.around(cells[next]).doors)
                if (std::ranges::count(cells, door.beyond) == 0)
                    cells.push_back(door.beyond);
    return cells;
}

bool isAgainstClock(SeatView own) {
    return own.works() != nullptr && own.works()->wires.timed() != 0;
}

bool isNearPlate(SeatView own) {
    return own.works() != nullptr && std::ranges::any_of(own.works()->parts, [&](const Part& part) {
               const Item& item = own.level().items[part.item];
               return traitsOf(item).isPlate &&
                      distance(item.position, own.ball().position) < item.radius + 1;
           });
}

bool isInDanger(SeatView own) {
    return roomToHoles(own) < 1 || isPatrolNear(own) || isNearPlate(own);
}

} // namespace

RaceDriver::RaceDriver(std::shared_ptr<const RouteGuide> guide, std::uint64_t seed)
    : guide_(std::move(guide)), steering_(guide_->level().parameters), random_(seed),
      pace_(random_.between(0.42, 0.95)) {}

Input RaceDriver::steer(const Race& race, std::size_t seat) {
    if (race.isOver(seat))
        return {};
    if (race.kind() == RaceKind::regatta) {
        Input helm = RaftUnderSail(race.world(), seat).helmsman();
        helm.sail = static_cast<std::int8_t>(helm.sail * std::sqrt(pace_));
        return helm;
    }
    const SeatView own = race.seat(seat);
    if (own.tick() % ticksPerLook == 0 && own.tick() >= wrigglingUntilTick_)
        target_ = chooseTilt(race, seat);
    Input input = turnTowards(own, target_);
    input.hop = own.tick() % ticksPerLook == 0 && guide_->advisesHop(own);
    return input;
}

Vec2 RaceDriver::wantedVelocity(SeatView own, Gait gait) const {
    const Ball& ball = own.ball();
    if (gait == Gait::riding)
        return velocityToRide(own).value_or(Vec2(0));
    const double care = std::clamp(1 - roomToHoles(own) / 0.9, 0.0, 1.0);
    const Vec2 next = guide_->ahead(own, 0.5 - 0.4 * care);
    const Vec2 heading = directionOf(next - ball.position);
    const double straightness = std::max(dot(heading, directionOf(guide_->ahead(own, 1.6) - next)), 0.0);
    const double speed = glm::mix((isAgainstClock(own) ? 1 : pace_) * (0.85 + 0.5 * straightness), 0.2, care);
    const std::array speeds{speed, std::max(speed, 0.8), 0.0, -0.3};
    return heading * (speeds[static_cast<std::size_t>(gait)] * steering_.cornerSpeed());
}

/// Where a shove would do harm, or where marbles have wedged each other, the one in front has the right of
/// way.
RaceDriver::Gait RaceDriver::gaitAmongRivals(const Race& race, std::size_t seat) const {
    const SeatView own = race.seat(seat);
    if (race.kind() != RaceKind::contact ||
        (own.tick() - stuckSinceTick_ <= stuckTicks / 3 && !isInDanger(own)))
        return Gait::usual;
    double gap = infinity;
    for (std::size_t other = 0; other < race.seats(); ++other) {
        const SeatView rival = race.seat(other);
        const double apart =
            distance(rival.ball().position, own.ball().position) - 2 * race.level().parameters.ballRadius;
        if (apart < std::min(gap, 0.5) && apart > -1e-6 && !race.isOver(other) && rival.isRolling() &&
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
        try {
            step(world, turnTowards(world, target));
        } catch (const BeyondExcerpt&) {
            break; // That far on, it will look again.
        }
        for (const Event& event : world.events) {
            if (event.kind == Event::Kind::fell)
                return 1000 - tick;
            if (event.kind == Event::Kind::bumped && isPatrolling(world.level().items[event.item]))
                risk += 1;
        }
    }
    return risk;
}

RaceDriver::Gait RaceDriver::safestGait(SeatView own, Gait preferred) const {
    std::vector<std::uint32_t> items = itemsNear(own.course(), cellsWithinDoors(own, doorsForeseen));
    if (items.size() > mostItemsForeseen)
        return preferred;
    std::ranges::copy(guide_->errands(), std::back_inserter(items));
    if (own.player().hop().isActive())
        items.push_back(own.player().hop().item);
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
    const World nearby = excerptWorld(own, items);

    Gait safest = preferred;
    double least = infinity;
    for (const Gait gait : {preferred, Gait::hurrying, Gait::riding, Gait::waiting, Gait::backing}) {
        if (gait == Gait::riding && !velocityToRide(own))
            continue;
        if (const double risk = riskOf(nearby, gait); risk < least) {
            least = risk;
            safest = gait;
        }
        if (least == 0)
            break;
    }
    return safest;
}

Tilt RaceDriver::chooseTilt(const Race& race, std::size_t seat) {
    const SeatView own = race.seat(seat);
    const Parameters& parameters = own.level().parameters;
    const Ball& ball = own.ball();
    if (distance(ball.position, stuckAt_) > 0.4 || own.tick() < own.player().releaseTick) {
        stuckAt_ = ball.position;
        stuckSinceTick_ = own.tick();
    } else if (own.tick() - stuckSinceTick_ > std::max(stuckTicks, 8 * steering_.ticksPerMove())) {
        // Two marbles can wedge each other in a door, and only giving way frees them.
        stuckSinceTick_ = own.tick();
        wrigglingUntilTick_ = own.tick() + 30 + random_.below(40);
        const double east = random_.between(-45, 45);
        return quantiseTilt({east, random_.between(-45, 45)}, parameters.maxTiltDegrees);
    }
    if ((own.tick() + ticksPerLook * static_cast<std::int64_t>(seat)) % ticksPerPlan == 0) {
        gait_ = gaitAmongRivals(race, seat);
        if (own.isRolling() && isInDanger(own))
            gait_ = safestGait(own, gait_);
    }
    return tiltFor(own, gait_);
}

Tilt RaceDriver::tiltFor(SeatView own, Gait gait) const {
    const Parameters& parameters = own.level().parameters;
    const Ball& ball = own.ball();
    const RollingConstants constants = constantsUnderEffects(own.level(), own.player());
    const double drag = constants.friction *
                        own.course().walls.around(ball.cell).frictionFactorAt(ball.position) / constants.mass;
    // The board takes a moment to answer, so steer by the velocity that the marble will have by then.
    const Player& player = own.player();
    const Vec2 velocity = ball.velocity + pullOn(player, ball) * (0.05 / (1 + 0.05 * drag));
    const Vec2 wanted = wantedVelocity(own, gait);
    const Vec2 acceleration =
        (wanted - velocity) / (1.2 * steering_.ticksPerMove() * tickSeconds) + wanted * drag - player.sway;
    const double degreesPerAcceleration =
        1 / std::max(length(slopeAcceleration({100, 0}, parameters.gravity)), 1e-9);
    return quantiseTilt(quarterTurned(acceleration, -ball.quarterTurns) * degreesPerAcceleration,
                        parameters.maxTiltDegrees);
}

} // namespace roulis
