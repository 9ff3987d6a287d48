// Which of a level's items a marble can meet while its centre is in a given cell.
#pragma once

#include "core/level/level.h"

namespace roulis {

/// Whether it is a bumper that leaves its place.
bool isPatrolling(const Item& item);

/// Whether the marble must always go round it: a hole, or a bumper that stands still.
bool isObstacle(const Item& item);

/// How near the marble's centre comes to the item's when they meet. A hole or a ramp must be under the
/// centre.
double meetingDistance(const Item& item, double ballRadius);

/// From the point to the nearest place that the item's centre ever takes.
double distanceToItem(const Item& item, Vec2 point);

/// It refers to the level, which must outlive it.
class ItemMap {
public:
    explicit ItemMap(const Level& level);

    const Level& level() const { return level_; }
    CellId cellOf(std::uint32_t item) const { return cells_[item]; }

    /// In rising order. What lies flat is not reached through a wall; a bumper may stick out of one.
    /// It looks at every item, so keep the answer.
    std::vector<std::uint32_t> near(CellId cell) const;

private:
    bool reaches(std::uint32_t item, CellId cell) const;

    const Level& level_;
    std::vector<CellId> cells_;
    std::vector<Box> reach_;
};

} // namespace roulis
