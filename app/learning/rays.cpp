#include "app/learning/rays.h"

#include "core/level/items/item_table.h"
#include "core/physics/contacts/curve_sweeps.h"
#include "core/physics/contacts/sweeps.h"

#include <algorithm>

namespace roulis::learning {
namespace {

/// Rounding could send a ray round and round a corner that it passes through exactly.
constexpr int mostCellsCrossed = 1000;

/// Where a ray leaves a cell by this side of it, as a share of the ray.
double shareToCrossing(Vec2 origin, Vec2 ray, const SweptSegment& side) {
    constexpr double slack = 1e-9;
    const double closing = -cross(side.along, ray);
    if (closing <= 0)
        return infinity;
    const double share = cross(side.along, origin - side.from) / closing;
    const double along = dot(origin + ray * share - side.from, side.along);
    return along >= -slack && along <= side.length + slack ? std::max(share, 0.0) : infinity;
}

} // namespace

RangeFinder::RangeFinder(const World& world)
    : course_(*world.course), ball_(world.ball()),
      halfThickness_(course_.level.parameters.wallThickness / 2) {
    if (course_.level.items.empty())
        return;
    items_ = itemStates(world);
    for (std::size_t number = 0; course_.machinery && number < items_.size(); ++number)
        if (const Item& item = course_.level.items[number]; itemType(item.kind).addWalls != nullptr)
            if (!traitsOf(item).isOneWay || dot(ball_.position - item.position, rampDirection(item)) > 0)
                itemType(item.kind).addWalls(item, items_[number], movingWalls_);
}

Echo RangeFinder::cast(Vec2 ray) const {
    Echo echo;
    Beam beam{ball_.position, ray, ball_.cell};
    for (int crossed = 0; crossed < mostCellsCrossed; ++crossed) {
        const Surroundings& near = course_.walls.around(beam.cell);
        echo.wall = std::min(echo.wall, shareToSolid(beam, near));
        echo.drop = std::min(echo.drop, shareToDrop(beam, near));
        const Door* exit = nullptr;
        double toExit = echo.wall;
        for (const Door& door : near.doors)
            if (const double share = shareToCrossing(beam.origin, beam.ray, door.line); share < toExit) {
                toExit = share;
                exit = &door;
            }
        if (exit == nullptr)
            break;
        const PlanMove move = course_.walls.graph().carry(beam.cell, exit->edge);
        beam = {move(beam.origin), move.turn(beam.ray), exit->beyond};
    }
    return {echo.wall, echo.drop < echo.wall ? echo.drop : 1};
}

double RangeFinder::shareToSolid(const Beam& beam, const Surroundings& near) const {
    const auto toWall = [&](const SweptSegment& wall) {
        return sweepDiscAgainstWall(beam.origin, beam.ray, halfThickness_, wall, 1);
    };
    double share = 1;
    for (const SweptSegment& wall : near.walls)
        share = std::min(share, toWall(wall));
    for (const Segment& wall : movingWalls_)
        share = std::min(share, toWall(SweptSegment(wall)));
    for (Barrier curve : near.curves) {
        curve.reach -= course_.level.parameters.ballRadius;
        share = std::min(share, sweepPointAgainstBarrier(beam.origin, beam.ray, curve, length(beam.ray)));
    }
    for (const std::uint32_t item : near.bumpers) {
        const Vec2 centre = course_.items.carryInto(beam.cell, item)(items_[item].position);
        share = std::min(
            share, sweepPointAgainstCircle(beam.origin - centre, beam.ray, course_.level.items[item].radius));
    }
    return share;
}

double RangeFinder::shareToDrop(const Beam& beam, const Surroundings& near) const {
    double share = 1;
    for (const Zone& zone : near.zones)
        if (traitsOf(course_.level.items[zone.item]).swallows)
            share = std::min(share, sweepPointAgainstCircle(beam.origin - zone.centre, beam.ray, zone.reach));
    for (const SweptSegment& brink : near.brinks)
        share = std::min(share, shareToCrossing(beam.origin, beam.ray, brink));
    return share;
}

} // namespace roulis::learning
