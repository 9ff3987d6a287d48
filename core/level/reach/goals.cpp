#include "core/level/reach/goals.h"

#include <algorithm>

namespace roulis {

Vec2 nearestGoal(const Level& level, Vec2 point) {
    return std::ranges::min(goalPoints(level), {}, [&](Vec2 goal) { return lengthSquared(goal - point); });
}

bool isOnGoalDisc(const Level& level, CellId cell, Vec2 point) {
    return std::ranges::any_of(level.sketch()->goals, [&](Vec2 goal) {
        const auto holdsGoal = [&](CellId passed) { return level.graph().contains(passed, goal); };
        return distance(goal, point) < goalRadius + 1e-9 &&
               (point == goal || std::ranges::any_of(cellsAlong(level.maze, cell, {point, goal}), holdsGoal));
    });
}

} // namespace roulis
