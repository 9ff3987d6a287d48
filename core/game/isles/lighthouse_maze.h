// The maze that a lighthouse holds: choosing it, and standing it on an island.
#pragma once

#include "core/game/isles/island.h"
#include "core/math/random.h"

#include <functional>

namespace roulis {

/// Says whether a maze is fit to be used.
using MazeJudge = std::function<bool(const Level&)>;

/// A maze, with a clear way in from outside. All of it is in the maze's own frame.
struct GatedMaze {
    Level level;
    EdgeId gate;
    Vec2 middle;
    double radius;
    std::vector<Vec2> approach; ///< From beyond the radius to the middle of the gate.
};

/// Each rank, from 0 to 4, has larger mazes than the one before, and tilings of its own.
GatedMaze drawLighthouseMaze(int rank, Random& random, const MazeJudge& judge);

/// Adds the lighthouse, its walls and a pearl in a dead end, on the island's top, with the gate facing this
/// way.
void raiseLighthouse(Island& island, const GatedMaze& maze, double height, Vec2 outwards);

} // namespace roulis
