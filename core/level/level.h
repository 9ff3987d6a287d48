// Everything that a designer decides, as a plain value.
#pragma once

#include "core/level/parameters.h"
#include "core/level/props.h"
#include "core/level/recipe.h"
#include "core/maze/maze.h"

#include <optional>
#include <vector>

namespace roulis {

struct Level {
    Maze maze;
    CellId start{};
    std::vector<CellId> goals; ///< In rising order. Reaching any of them wins.
    Parameters parameters;
    std::optional<Recipe> recipe; ///< Absent from an imported maze.
    bool edited = false;          ///< Whether the maze has changed since the recipe made it.
    std::vector<Prop> props;

    const CellGraph& graph() const { return maze.graph(); }
    bool isGoal(CellId cell) const;

    bool operator==(const Level&) const = default;
};

/// The cells from the start to the nearest goal, or none.
std::vector<CellId> solution(const Level& level);

constexpr double shortestTimeLimitSeconds = 5;

double timeLimitSeconds(const Parameters& parameters, double routeLength);
double timeLimitSeconds(const Level& level);

} // namespace roulis
