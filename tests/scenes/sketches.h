// Drawn boards for tests and benchmarks.
#pragma once

#include "core/level/model/sketched_level.h"

namespace roulis::scenes {

/// A bare board of 8 by 6, from (1, 1) to (7, 1), with these walls on it.
Sketch sketchWith(std::vector<Chain> walls);

/// Lines and arcs that cross, make wedges, all but touch, and run off the board. Its outline is a box, a
/// circle or a box with a round side, and its ends have room for the marble.
Sketch randomSketch(std::uint64_t seed);

/// How far a marble centred here is from touching a wall, by the sketch's own curves. It shares nothing with
/// the built board.
double roomInSketch(const Sketch& sketch, Vec2 point, double contactDistance);

} // namespace roulis::scenes
