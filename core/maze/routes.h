// Distances and shortest routes through a maze, counted in doors.
#pragma once

#include "core/maze/maze.h"

namespace roulis {

constexpr std::uint32_t unreachable = UINT32_MAX;

using Distances = IdVector<CellId, std::uint32_t>;

/// Doors from the nearest source to each cell, or `unreachable`.
Distances distancesFrom(const Maze& maze, std::span<const CellId> sources);
Distances distancesFrom(const Maze& maze, CellId source);
/// From each cell to the nearest target. It differs from that only where there are drops.
Distances distancesTo(const Maze& maze, std::span<const CellId> targets);

/// The first of the reachable cells that are farthest away.
CellId farthestCell(const Distances& distances);

/// The cells from the start to the nearest goal, both included. Empty when there is no route.
std::vector<CellId> shortestRoute(const Maze& maze, CellId start, std::span<const CellId> goals);

/// What brings the points of a cell to where they are for its neighbour, or for the cell above or below it.
PlanMove carryBetween(const CellGraph& graph, CellId from, CellId to);
/// From the anchor of one such cell to that of the other, as the first has them.
Vec2 strideBetween(const CellGraph& graph, CellId from, CellId to);

/// From anchor to anchor, in board units.
double routeLength(const CellGraph& graph, std::span<const CellId> route);

/// For two cells that follow each other on a route: the link between them, if they are on different floors.
const FloorLink* linkBetween(const Maze& maze, CellId from, CellId to);
/// Otherwise, the open edge.
EdgeId doorBetween(const Maze& maze, CellId from, CellId to);
/// All of those on a route, in order.
std::vector<EdgeId> doorsAlong(const Maze& maze, std::span<const CellId> route);
/// The middle of the link or the door, as the first cell has it. carryBetween() brings it to the second.
Vec2 exitTowards(const Maze& maze, CellId from, CellId to);

/// A line to draw along a route. It goes by the middle of each door, so it never crosses a wall.
/// It jumps across the plan at a seam or a link: draw routeRuns() instead, on a board that is not flat.
std::vector<Vec2> routeLine(const Maze& maze, std::span<const CellId> route);

/// A piece of a line that is unbroken in the plan, and that inSpace() can fold as if it were all in this
/// cell.
struct LineRun {
    CellId cell;
    std::vector<Vec2> points;
};

/// The same line in runs: one on a flat board, and otherwise one for each cell.
std::vector<LineRun> routeRuns(const Maze& maze, std::span<const CellId> route);
/// All their points in a row.
std::vector<Vec2> joinRuns(std::span<const LineRun> runs);

} // namespace roulis
