// The parts of JSON that describe chains, free walls and marks, shared by the level file and the walls
// format.
#pragma once

#include "core/base/json.h"
#include "core/level/model/floor_mark.h"
#include "core/level/model/sketch.h"

namespace roulis {

/// A list of [x, y], or [x, y, bulge].
std::string chainJson(const Chain& chain);
/// Each knot is taken from `knotsLeft` before any is read. It refuses a chain with more than that.
Chain readChain(Json json, std::size_t& knotsLeft, std::size_t limit);

/// A wall is a chain, or if it is thicker an object with "points" and "extra".
std::string freeWallsJson(std::span<const FreeWall> walls);
std::vector<FreeWall> readFreeWalls(Json json);

/// All of a sketch but its lattice, which the level's own members hold.
std::string sketchJson(const Sketch& sketch);
Sketch readSketch(Json json, std::optional<Maze> lattice);

std::string marksJson(std::span<const FloorMark> marks);
std::vector<FloorMark> readFloorMarks(Json json);

} // namespace roulis
