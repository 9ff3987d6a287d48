// Range finders at the marble's centre. They meet the shapes that the marble does.
#pragma once

#include "core/game/world/world.h"

#include <vector>

namespace roulis::learning {

/// Each is a share of the ray's length, and 1 if there is no such thing in sight.
struct Echo {
    double wall = 1; ///< To the face of a wall, a bumper or a mechanism's wall.
    double drop = 1; ///< To the rim of a hole, or to an open edge.
};

/// For one moment of a run. It refers to the world, which must outlive it.
class RangeFinder {
public:
    explicit RangeFinder(const World& world);

    /// `ray` is in the directions of the plan. It is followed from cell to cell, and over seams.
    Echo cast(Vec2 ray) const;

private:
    struct Beam {
        Vec2 origin;
        Vec2 ray;
        CellId cell;
    };

    double shareToSolid(const Beam& beam, const Surroundings& near) const;
    double shareToDrop(const Beam& beam, const Surroundings& near) const;

    const Course& course_;
    const Ball& ball_;
    double halfThickness_;
    std::vector<ItemState> items_;
    std::vector<Segment> movingWalls_;
};

} // namespace roulis::learning
