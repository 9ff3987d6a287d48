// The room that a marble has in a cell that need not be convex, and whose sides may be arcs.
#pragma once

#include "core/maze/cell_graph.h"

#include <span>

namespace roulis {

/// How far the point is from the nearest side of an anticlockwise polygon; negative outside.
double depthInRoom(std::span<const Vec2> corners, Vec2 point);

/// The centroid, unless there is little room there and more elsewhere.
Vec2 findRoomAnchor(std::span<const Vec2> corners);

/// Doors through which a disc of `passageRadius` can roll from anchor to anchor while every other wall is
/// closed. Two cells get only their widest. `bulges` is empty, or has an entry for each edge.
EdgeSet roomDoors(const CellGraph& graph, std::span<const double> bulges = {});

} // namespace roulis
