// The marble's way over a drawn board: the best way on a field of distances, drawn taut and then rounded.
#pragma once

#include "core/level/model/level.h"

namespace roulis {

/// A line from the start to a goal that keeps the marble clear of walls, holes and standing bumpers, with
/// room to spare where there is any. It is empty if there is none, and there is no answer if the board is too
/// large.
std::optional<std::vector<Vec2>> smoothWay(const Level& level);

double lengthOf(std::span<const Vec2> line);
/// A line over floors jumps wherever it takes a link. These are its pieces, and their length.
std::vector<std::vector<Vec2>> splitAtFloors(const CellGraph& graph, std::span<const Vec2> line);
double lengthOnFloors(const CellGraph& graph, std::span<const Vec2> line);
/// Points along the line that are evenly spaced, and at most this far apart. It keeps both ends.
std::vector<Vec2> resampled(std::span<const Vec2> line, double spacing);

} // namespace roulis
