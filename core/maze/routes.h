// Distances and shortest routes through a maze, counted in doors.
#pragma once

#include "core/maze/maze.h"

namespace roulis {

constexpr std::uint32_t unreachable = UINT32_MAX;

using Distances = IdVector<CellId, std::uint32_t>;

/// Doors from the nearest source to each cell, or `unreachable`.
Distances distancesFrom(const Maze& maze, std::span<const CellId> sources);
Distances distancesFrom(const Maze& maze, CellId source);

/// The first of the reachable cells that are farthest away.
CellId farthestCell(const Distances& distances);

/// The cells from the start to the nearest goal, both included. Empty when there is no route.
std::vector<CellId> shortestRoute(const Maze& maze, CellId start, std::span<const CellId> goals);

/// From anchor to anchor, in board units.
double routeLength(const CellGraph& graph, std::span<const CellId> route);

/// The open edge between two cells that follow each other on a route.
EdgeId doorBetween(const Maze& maze, CellId from, CellId to);

/// A line to draw along a route. It goes by the middle of each door, so it never crosses a wall.
std::vector<Vec2> routeLine(const Maze& maze, std::span<const CellId> route);

} // namespace roulis
