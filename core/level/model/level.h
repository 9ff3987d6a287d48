// Everything that a designer decides, as a plain value.
#pragma once

#include "core/level/items/item.h"
#include "core/level/model/input.h"
#include "core/level/model/parameters.h"
#include "core/level/model/props.h"
#include "core/level/model/recipe.h"
#include "core/maze/maze.h"

#include <array>
#include <optional>
#include <string_view>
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

/// One of the SetTimes.
struct TimeField {
    std::string_view name;
    std::optional<double> SetTimes::* value;
};

constexpr std::array<TimeField, 4> timeFields{{{"limit", &SetTimes::limit},
                                               {"gold", &SetTimes::gold},
                                               {"silver", &SetTimes::silver},
                                               {"bronze", &SetTimes::bronze}}};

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

/// Whether the level has a hop bonus or a ramp. Only then do the walls' height and the props decide a run.
bool hasLaunchers(const Level& level);

/// The fewest cells from the start to a goal, whatever stands in them. Empty if no doors lead there.
std::vector<CellId> doorRoute(const Level& level);

} // namespace roulis
