// Lets the edits that know only cells and doors work on a drawn level.
#pragma once

#include "core/base/result.h"
#include "core/level/making/similarity.h"
#include "core/level/model/level.h"
#include "core/maze/cell_locator.h"

#include <functional>

namespace roulis {

/// Gives `edit` the level's lattice as a plain level, and puts back what it makes. It refuses a board that
/// has no lattice.
Result<Level> throughLattice(const Level& level, const std::function<Result<Level>(Level)>& edit);

/// Whether cells can be added and removed. They cannot where the board has curves or an outline of its own.
bool hasPlainCells(const Level& level);

/// A newly generated level, with the free walls and the marks of the one that it replaces.
Result<Level> withDrawingOf(Level fresh, const Level& old);

/// The edge that joins the segment's ends, either way round.
std::optional<EdgeId> edgeAlong(const CellLocator& locator, const Segment& segment);

/// Repeats each change of a door since `before` at those of its images that are edges too.
void repeatDoors(Maze& maze, const Maze& before, const CellLocator& locator,
                 std::span<const Similarity> images);

} // namespace roulis
