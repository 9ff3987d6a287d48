// Everything that a designer decides, as a plain value.
#pragma once

#include "core/level/items/item.h"
#include "core/level/model/input.h"
#include "core/level/model/parameters.h"
#include "core/level/model/props.h"
#include "core/level/model/recipe.h"
#include "core/maze/maze.h"

#include "core/level/model/floor_mark.h"
#include "core/level/model/open_edges.h"
#include "core/level/model/sketch.h"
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

struct FreeBoard;

/// Copies share it, and compare by its sketch.
struct SharedFreeBoard : std::shared_ptr<const FreeBoard> {
    bool operator==(const SharedFreeBoard& other) const;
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
    std::vector<FloorMark> marks = {};
    /// Null on a plain lattice. Otherwise `maze` is its pieces, and `start` and `goals` are those that the
    /// sketch's points lie in. See sketched_level.h.
    SharedFreeBoard drawn = {};
    OpenEdges openEdges = {};

    /// Null on a plain lattice.
    const Sketch* sketch() const;
    const CellGraph& graph() const { return maze.graph(); }
    bool isGoal(CellId cell) const;

    bool operator==(const Level&) const = default;
};

/// Where the marble starts.
Vec2 startPoint(const Level& level);
/// The middle of each goal: a cell's anchor, or on a drawn board the centre of a disc of goalRadius.
std::vector<Vec2> goalPoints(const Level& level);

/// Whether the level has a hop bonus or a ramp.
bool hasLaunchers(const Level& level);
/// Whether it has those, or an open edge. Only then do the walls' height and the props decide a run.
bool hasFlight(const Level& level);

/// Whether it is played on a raft. Floors, a cube and a cylinder stay on the table whatever their scene.
bool isAtSea(const Level& level);

/// The fewest cells from the start to a goal, whatever stands in them. Empty if no doors lead there.
std::vector<CellId> doorRoute(const Level& level);

} // namespace roulis
