#include "core/game/world/race_standings.h"

#include "core/level/reach/distance_field.h"
#include <algorithm>

namespace roulis {
namespace {

Race atItsStart(const Race& race) {
    return {race.course(), race.kind(), race.seats(), race.world().crossing};
}

std::shared_ptr<const DistanceField> drawnWayOf(const Course& course) {
    if (!course.level.drawn)
        return nullptr;
    const auto field = std::make_shared<DistanceField>(
        course.items, FieldOptions{.pitch = suitablePitch(course.level),
                                   .ramps = true,
                                   .hops = anyItem(course.level.items, &ItemTraits::letsHop)});
    return field->read(course.level.start, startPoint(course.level)).distance < infinity ? field : nullptr;
}

} // namespace

RaceStandings::RaceStandings(const Race& race)
    : course_(race.course()), doorsToGoal_(distancesTo(race.level().maze, race.level().goals)),
      drawnWay_(drawnWayOf(*course_)), wholeWay_(std::max(wayLeft(atItsStart(race), 0), 1e-9)) {}

std::vector<Standing> RaceStandings::of(const Race& race) const {
    std::vector<Standing> standings;
    for (std::size_t seat = 0; seat < race.seats(); ++seat) {
        const std::optional<std::int64_t> ticks = race.finishTicks(seat);
        standings.push_back({seat, ticks, ticks ? 1 : std::max(1 - wayLeft(race, seat) / wholeWay_, 0.0)});
    }
    std::ranges::stable_sort(standings, {}, [](const Standing& standing) {
        return std::pair(standing.finishTicks.value_or(INT64_MAX), -standing.shareDone);
    });
    return standings;
}

/// In metres at sea, in units on a drawn board, and otherwise in doors. A marble that is nearer the next one
/// is a fraction ahead of others in its cell. Where no doors lead to the goal, it is as the crow flies.
double RaceStandings::wayLeft(const Race& race, std::size_t seat) const {
    if (race.kind() == RaceKind::regatta)
        return RaftUnderSail(race.world(), seat).metresToGo();
    const Ball& ball = race.seat(seat).ball();
    const Maze& maze = race.level().maze;
    if (drawnWay_)
        return drawnWay_->read(ball.cell, ball.position).distance;
    if (race.level().drawn || doorsToGoal_[race.level().start] == unreachable) {
        double straight = infinity;
        for (const Vec2 goal : goalPoints(race.level()))
            straight = std::min(straight, distance(goal, ball.position));
        return straight;
    }
    double toDoor = 1;
    for (const Border border : maze.graph().borders(ball.cell))
        if (maze.isOpen(border.edge) && doorsToGoal_[border.across] < doorsToGoal_[ball.cell])
            toDoor = std::min(toDoor,
                              distanceBetween(maze.graph().segment(border.edge, ball.cell), ball.position));
    return doorsToGoal_[ball.cell] - 1.0 + toDoor;
}

} // namespace roulis
