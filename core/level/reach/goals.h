// When the marble is on a goal. On a plain lattice that is a cell, and on a drawn board it is a disc.
#pragma once

#include "core/level/model/level.h"

namespace roulis {

/// The middle of the goal that is nearest to the point. The level must have one.
Vec2 nearestGoal(const Level& level, Vec2 point);

/// For a drawn board. A disc is not reached through a wall.
bool isOnGoalDisc(const Level& level, CellId cell, Vec2 point);

/// For a marble with its centre at this point of the cell.
inline bool isOnGoal(const Level& level, CellId cell, Vec2 point) {
    return level.drawn ? isOnGoalDisc(level, cell, point) : level.isGoal(cell);
}

inline bool startsOnGoal(const Level& level) {
    return isOnGoal(level, level.start, startPoint(level));
}

} // namespace roulis
