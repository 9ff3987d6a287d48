// Adds and removes drops and lifts, and keeps them sound when the passages between them change.
#pragma once

#include "core/base/notices.h"
#include "core/base/result.h"
#include "core/level/model/level.h"

namespace roulis {

/// Null if the cell has none.
const FloorLink* linkIn(const Maze& maze, CellId cell);

/// From this point of the plan to the floor below. It takes the place of one between the same two cells, and
/// no wall changes.
Result<Level> addLink(const Level& level, LinkKind kind, Vec2 top, NoticeSink notices = {});
/// The cell is one of the lattice's, at either end.
Result<Level> removeLink(const Level& level, CellId cell);

/// The same maze with a lift in place of each drop.
Maze withLiftsOnly(Maze maze);

/// Makes a lift of each drop that the marble would have to climb: to reach some cells, or to get back from
/// them to a goal. The level must not be drawn.
void mendDrops(Level& level, NoticeSink notices = {});

} // namespace roulis
