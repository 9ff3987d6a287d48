// Boards for the tests of generators and edits, and plain ways to judge a maze.
#pragma once

#include "core/maze/routes.h"
#include "tests/scenes/scenes.h"

#include <algorithm>

namespace roulis::scenes {

/// Connected, with no loops.
inline bool isPerfect(const Maze& maze) {
    return maze.doors().count() + maze.links().size() + 1 == maze.graph().cellCount() &&
           std::ranges::count(distancesFrom(maze, CellId{0}), unreachable) == 0;
}

/// One square for each character.
inline Recipe maskedSquares(std::string_view rows) {
    Recipe recipe{.mask = must(parseTextMask(rows))};
    fitSizeToMask(recipe);
    return recipe;
}

/// Each cell has vertices of its own.
inline Polygons polygonsOf(const std::vector<std::vector<Vec2>>& cells) {
    Polygons polygons;
    for (const std::vector<Vec2>& cell : cells) {
        for (const Vec2 corner : cell)
            polygons.corners.push_back(polygons.vertices.add(corner));
        polygons.closeCell();
    }
    return polygons;
}

inline std::vector<Vec2> rectangle(Vec2 min, Vec2 max) {
    return {min, {max.x, min.y}, max, {min.x, max.y}};
}

} // namespace roulis::scenes
