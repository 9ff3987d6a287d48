#include "app/learning/goal_map.h"

#include "app/learning/cache_hint.h"
#include "core/level/items/item_table.h"
#include "core/maze/routes.h"

#include <algorithm>

namespace roulis::learning {
namespace {

/// The share of the way from a door to the middle of the next cell. The direction to the door itself would
/// swing wildly as the marble reached it.
constexpr double pastDoor = 0.3;
constexpr double fieldLookAhead = 0.3;

Vec2 unitOrZero(Vec2 offset, double size) {
    return size > 0 ? offset * (1 / size) : Vec2(0);
}

Vec2 aimTowards(const Maze& maze, CellId from, CellId to) {
    const Vec2 door = exitTowards(maze, from, to);
    if (linkBetween(maze, from, to) != nullptr)
        return door;
    return glm::mix(door, maze.graph().anchor(from) + strideBetween(maze.graph(), from, to), pastDoor);
}

} // namespace

GoalMap::GoalMap(const Course& course) : goals_(goalPoints(course.level)) {
    const Level& level = course.level;
    if (level.drawn || std::ranges::any_of(level.items, isObstacle)) {
        field_ = std::make_unique<DistanceField>(course.items, FieldOptions{.pitch = suitablePitch(level)});
        if (field_->isComplete() && field_->read(level.start, startPoint(level)).distance < infinity)
            return;
        field_.reset();
    }
    measureDoors(level);
}

void GoalMap::measureDoors(const Level& level) {
    const CellGraph& graph = level.graph();
    legs_.resize(graph.cellCount());
    std::vector<CellId> queue = level.goals;
    queue.reserve(graph.cellCount());
    for (const CellId goal : queue)
        legs_[goal] = {graph.anchor(goal), 0};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const CellId cell = queue[next];
        const bool isGoal = next < level.goals.size();
        level.maze.forEachPassage(cell, [&](CellId before, bool /*leadsThere*/, bool leadsHere) {
            if (!leadsHere || legs_[before].beyond >= 0)
                return;
            const Vec2 aim = aimTowards(level.maze, before, cell);
            const double across = distance(carryBetween(graph, before, cell)(aim), Vec2(legs_[cell].aim));
            legs_[before] = {aim, isGoal ? 0 : legs_[cell].beyond + static_cast<float>(across)};
            queue.push_back(before);
        });
    }
}

std::optional<Bearing> GoalMap::bearingOf(const Ball& ball) const {
    if (field_) {
        const DistanceField::Reading reading = field_->read(ball.cell, ball.position);
        if (reading.distance == infinity)
            return std::nullopt;
        const Vec2 offset = field_->ahead(reading, fieldLookAhead) - ball.position;
        return Bearing{unitOrZero(offset, length(offset)), reading.distance};
    }
    const Leg& leg = legs_[ball.cell];
    if (leg.beyond < 0)
        return std::nullopt;
    const Vec2 offset = Vec2(leg.aim) - ball.position;
    const double size = length(offset);
    return Bearing{unitOrZero(offset, size), size + leg.beyond};
}

void GoalMap::prefetch(CellId cell) const {
    prefetchLine(goals_.data());
    if (!field_)
        prefetchLine(&legs_[cell]);
}

Vec2 GoalMap::offsetToGoal(Vec2 point) const {
    if (goals_.empty())
        return Vec2(0);
    return std::ranges::min(goals_, {}, [&](Vec2 goal) { return lengthSquared(goal - point); }) - point;
}

} // namespace roulis::learning
