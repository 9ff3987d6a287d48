// Between a level and its sketch. A drawn level is never changed in place: change its sketch, and build
// again.
#pragma once

#include "core/base/result.h"
#include "core/level/model/level.h"

namespace roulis {

/// Its own, or else one that draws the plain lattice as it is.
Sketch sketchOf(const Level& level);

/// The level with this for its board and its ends. Each surface that covered a cell is given a shape. It
/// refuses what buildFreeBoard() refuses, and a start or a goal that is off the board.
Result<Level> withSketch(Level level, Sketch sketch);
/// The same for a new level.
Result<Level> levelFromSketch(Sketch sketch, const Parameters& parameters = {});
/// The same for a board that is built already. Its sketch's start and goals may have been moved since.
Result<Level> levelOnFreeBoard(FreeBoard board, const Parameters& parameters = {});

/// A drawn level's lattice as a plain level, for generators, figures and the lattice tools. Its ends are the
/// cells nearest to the sketch's. A plain level gives itself, and a board with no lattice gives none.
std::optional<Level> latticeLevel(const Level& level);

/// Puts back a changed latticeLevel() of `drawn`, with its items and parameters. The free walls and outlines
/// stay, and so do the ends whose cells have not changed. Bulges and extras stay if the cells are the same.
Result<Level> withLatticeLevel(const Level& drawn, Level changed);

/// Gives each surface that has no shape that of its cell, or on a drawn board a unit square.
void shapeSurfaces(Level& level);

} // namespace roulis
