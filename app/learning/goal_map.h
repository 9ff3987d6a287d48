// How far the goal is from anywhere on a level, and which way to go. It takes no account of mechanisms.
#pragma once

#include "core/game/world/course.h"
#include "core/level/reach/distance_field.h"

#include <optional>
#include <vector>

namespace roulis::learning {

struct Bearing {
    Vec2 direction{0}; ///< In the plan. Of unit length, or zero where no way leads on.
    double distance = 0;
};

/// A lattice with nothing in the way is measured from door to door, which takes microseconds. Any other board
/// gets the autopilot's field. It refers to the course, which must outlive it.
class GoalMap {
public:
    explicit GoalMap(const Course& course);

    /// There is none where the marble is cut off, or on its way down a hole.
    std::optional<Bearing> bearingOf(const Ball& ball) const;
    /// The straight line to the nearest goal, whatever is in the way.
    Vec2 offsetToGoal(Vec2 point) const;
    /// See prefetch.h.
    void prefetch(CellId cell) const;

private:
    /// What a marble in one cell makes for.
    struct Leg {
        glm::vec2 aim{0};
        float beyond = -1; ///< From there to the goal. Negative if no way leads on.
    };

    void measureDoors(const Level& level);

    std::vector<Vec2> goals_;
    IdVector<CellId, Leg> legs_;
    std::unique_ptr<const DistanceField> field_; ///< Takes the place of the legs.
};

} // namespace roulis::learning
