// Two ways of playing with no skill, to judge levels by.
#pragma once

#include "core/game/pilot/route_guide.h"

#include <memory>

namespace roulis::scenes {

/// Whether any arrow key, or pair of them, wins in time if it is held from the start.
inline bool heldKeyWinsWithin(const std::shared_ptr<const Course>& course, std::int64_t ticks) {
    for (const Vec2 keys : {Vec2(1, 0), Vec2(1, 1), Vec2(0, 1), Vec2(-1, 1), Vec2(-1, 0), Vec2(-1, -1),
                            Vec2(0, -1), Vec2(1, -1)}) {
        const Tilt held = quantiseTilt(keys * 90.0, course->level.parameters.maxTiltDegrees);
        World world(course);
        while (!world.isOver() && world.tick < ticks)
            step(world, turnTowards(world, held));
        if (world.phase == Phase::won)
            return true;
    }
    return false;
}

/// This driver knows the way, and leans fully towards a point on it, however fast the marble is going.
inline bool neverBrakingWinsWithin(const std::shared_ptr<const Course>& course, std::int64_t ticks) {
    const RouteGuide guide(course);
    for (const double lookAhead : {0.6, 1.2}) {
        World world(course);
        while (!world.isOver() && world.tick < ticks) {
            const Vec2 way = directionOf(guide.ahead(world, lookAhead) - world.ball().position);
            const Tilt full = quantiseTilt(quarterTurned(way, -world.ball().quarterTurns) * 90.0,
                                           course->level.parameters.maxTiltDegrees);
            step(world, turnTowards(world, full));
        }
        if (world.phase == Phase::won)
            return true;
    }
    return false;
}

} // namespace roulis::scenes
