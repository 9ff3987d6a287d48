// Everything that a designer decides, as a plain value.
#pragma once

#include "core/level/input.h"
#include "core/level/item.h"
#include "core/level/parameters.h"
#include "core/level/props.h"
#include "core/level/recipe.h"
#include "core/maze/maze.h"

#include <optional>
#include <vector>

namespace roulis {

constexpr double shortestSetSeconds = 0.1;
constexpr double longestSetSeconds = 86'400;

/// Times that the designer has set, in seconds. Otherwise the limit comes from the route's length, and the
/// medals from the autopilot's run.
struct SetTimes {
    std::optional<double> limit;
    std::optional<double> gold;
    std::optional<double> silver;
    std::optional<double> bronze;

    bool operator==(const SetTimes&) const = default;
};

struct Level {
    Maze maze;
    CellId start{};
    std::vector<CellId> goals; ///< In rising order. Reaching any of them wins.
    Parameters parameters;
    std::optional<Recipe> recipe; ///< Absent from an imported maze.
    bool edited = false;          ///< Whether the maze has changed since the recipe made it.
    std::vector<Prop> props;
    std::vector<Item> items;
    std::optional<Scatter> scatter; ///< What made the items, if they were scattered.
    SetTimes times;
    std::vector<Input>
        proof; ///< The designer's own run, one input a tick. It counts only while it still wins.

    const CellGraph& graph() const { return maze.graph(); }
    bool isGoal(CellId cell) const;

    bool operator==(const Level&) const = default;
};

/// The cells from the start to the nearest goal, or none.
std::vector<CellId> solution(const Level& level);

constexpr double shortestTimeLimitSeconds = 5;

double timeLimitSeconds(const Parameters& parameters, double routeLength);
/// The designer's limit if there is one. Bonuses come on top.
double timeLimitSeconds(const Level& level);

} // namespace roulis
