#include "core/game/world/starting_grid.h"

#include "core/game/world/start_area.h"
#include "core/level/items/mechanisms.h"
#include "core/level/reach/fit.h"
#include "core/level/reach/goals.h"
#include "core/level/reach/smooth_way.h"
#include "core/level/reach/way.h"
#include "core/physics/marble/contact.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace roulis {
namespace {

constexpr double gridSpacingRadii = 2.3;
constexpr double longestHoldSeconds = 4;

/// The place at which the route leaves the area, or turns back in it.
std::size_t farthestOnRoute(const Level& level, const StartArea& area, std::span<const double> fromStart) {
    std::size_t farthest = 0;
    for (const LineRun& run : runsOf(findWay(level))) {
        for (std::size_t corner = 1; corner < run.points.size(); ++corner) {
            for (const Vec2 point : resampled(std::span(run.points).subspan(corner - 1, 2), area.pitch())) {
                const std::optional<std::size_t> place = area.placeNear(run.cell, point);
                if (!place || fromStart[*place] < fromStart[farthest] - 4 * area.pitch())
                    return farthest;
                if (fromStart[*place] > fromStart[farthest])
                    farthest = *place;
            }
        }
    }
    return farthest;
}

/// The area already keeps clear of gates and flaps, and a draught or a bare disc does not move a held marble.
bool needsRoom(const Item& item) {
    const ItemTraits& traits = traitsOf(item);
    if (!traits.isMechanism || traits.isPlate)
        return !traits.coversCell;
    std::vector<Segment> walls;
    if (const auto addWalls = itemType(item.kind).addWalls;
        addWalls != nullptr && !traits.shutsWay && !traits.isOneWay)
        addWalls(item, restingState(item), walls);
    return !walls.empty();
}

/// No part of the marble is over an open edge, on an item, or in the path of one that moves.
bool isFitToWaitOn(const Course& course, const Ball& place) {
    const double reach = course.walls.contactDistance();
    const auto itemIsNear = [&](std::uint32_t number) {
        const Item& item = course.level.items[number];
        return needsRoom(item) && distanceToItem(item, place.position) < extentOf(item) + reach;
    };
    const auto zoneIsNear = [&](const Zone& zone) {
        return distance(zone.centre, place.position) < zone.reach + reach / 2;
    };
    const auto brinkIsNear = [&](const SweptSegment& brink) {
        return length(brink.offsetTo(place.position)) < reach;
    };
    const Surroundings& near = course.walls.around(place.cell);
    return std::ranges::none_of(course.items.near(Box{place.position, place.position}.grown(reach)),
                                itemIsNear) &&
           std::ranges::none_of(near.zones, zoneIsNear) && std::ranges::none_of(near.goals, zoneIsNear) &&
           std::ranges::none_of(near.brinks, brinkIsNear);
}

bool standApart(const Course& course, const Ball& one, const Ball& other) {
    const double spacing = gridSpacingRadii * course.level.parameters.ballRadius;
    return distance(one.position, other.position) >= spacing &&
           std::ranges::none_of(course.walls.around(one.cell).neighbours, [&](const UnfoldedCell& beyond) {
               return beyond.cell == other.cell &&
                      distance(one.position, beyond.move(other.position)) < spacing;
           });
}

/// Half the speed at which the steepest tilt can take the marble round a bend of one unit. A lead is worth
/// more than its length, since a passage leaves no room to overtake: with this, bots do as well from any
/// place.
double racingPace(const Parameters& parameters) {
    const Tilt steepest = quantiseTilt({90, 0}, parameters.maxTiltDegrees);
    const double acceleration = length(slopeAcceleration(steepest, parameters.gravity));
    const double terminal = acceleration * parameters.ballMass / std::max(parameters.friction, 1e-9);
    return std::max(std::min({std::sqrt(acceleration), terminal, parameters.maxSpeed}) / 2, 1e-9);
}

} // namespace

StartingGrid::StartingGrid(const Course& course)
    : places{{{.position = startPoint(course.level), .cell = course.level.start}}},
      pace(racingPace(course.level.parameters)) {
    if (!marbleMayStart(course.level) || startsOnGoal(course.level))
        return;
    const StartArea area(course);
    const std::vector<double> fromStart = area.distancesFrom(0);
    const std::vector<double> toGo = area.distancesFrom(farthestOnRoute(course.level, area, fromStart));
    const auto leadOf = [&](std::size_t place) { return toGo[0] - toGo[place]; };

    // The best places are near the start, and level with it.
    std::vector<std::size_t> order(area.places().size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&](std::size_t place) { return fromStart[place] + std::abs(leadOf(place)); });
    for (const std::size_t place : order) {
        const Ball& ball = area.places()[place];
        const auto isApart = [&](const GridPlace& taken) { return standApart(course, ball, taken.ball); };
        if (places.size() < maxMarblesInContact && std::ranges::all_of(places, isApart) &&
            isFitToWaitOn(course, ball))
            places.push_back({ball, leadOf(place)});
    }
}

std::int64_t StartingGrid::releaseTick(std::size_t seat, std::size_t seats) const {
    double least = 0;
    for (std::size_t other = 0; other < seats; ++other)
        least = std::min(least, placeOf(other).lead);
    return std::llround(std::min((placeOf(seat).lead - least) / pace, longestHoldSeconds) * ticksPerSecond);
}

} // namespace roulis
