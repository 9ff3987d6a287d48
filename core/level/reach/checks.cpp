#include "core/level/reach/checks.h"

#include "core/level/reach/item_checks.h"
#include "core/level/reach/leaps.h"
#include "core/level/reach/way.h"
#include "core/maze/routes.h"

#include <algorithm>

namespace roulis {
namespace {

/// A marble that only just fits would bounce between two walls without end.
constexpr double slack = 1e-3;

/// The first door of the shortest route that is too tight, unless another route avoids all such doors.
std::optional<EdgeId> findBlockingDoor(const Level& level, std::span<const CellId> route) {
    std::optional<EdgeId> tight;
    for (std::size_t at = 1; at < route.size() && !tight; ++at)
        if (const EdgeId door = doorBetween(level.maze, route[at - 1], route[at]);
            !marbleCrosses(level, door))
            tight = door;
    if (!tight)
        return std::nullopt;

    CellSet reached(level.graph().cellCount());
    reached.insert(level.start);
    for (std::vector<CellId> open{level.start}; !open.empty();) {
        const CellId cell = open.back();
        open.pop_back();
        if (level.isGoal(cell))
            return std::nullopt;
        for (const Border border : level.graph().borders(cell)) {
            if (level.maze.isOpen(border.edge) && !reached.contains(border.across) &&
                marbleCrosses(level, border.edge)) {
                reached.insert(border.across);
                open.push_back(border.across);
            }
        }
    }
    return tight;
}

void checkMarble(const Level& level, std::span<const CellId> route, bool leaps,
                 std::vector<Problem>& problems) {
    const CellGraph& graph = level.graph();
    const double radius = level.parameters.ballRadius;
    if (!marbleFits(level, level.start, graph.anchor(level.start)))
        problems.push_back({Severity::error,
                            fmt::format("The marble (radius {}) is too big for the start, {}", radius,
                                        describeCell(graph, level.start)),
                            graph.anchor(level.start)});
    if (const std::optional<EdgeId> door = leaps ? std::nullopt : findBlockingDoor(level, route)) {
        const Vec2 place = graph.segment(*door).middle();
        problems.push_back(
            {Severity::error,
             fmt::format("The marble (radius {}) is too big for the door at {}, between cells {} and {}",
                         radius, describePlace(place), index(graph.edge(*door).left),
                         index(graph.edge(*door).right)),
             place});
    }
    // A raft is never quite level, so at sea the marble may get there with no help.
    const bool fixed = level.parameters.maxTiltDegrees == 0 && level.parameters.scene == Scene::table;
    if (route.size() > 1 && (level.parameters.gravity == 0 || fixed))
        problems.push_back({Severity::error,
                            fmt::format("The marble cannot move: {} is 0",
                                        level.parameters.gravity == 0 ? "gravity" : "the steepest tilt"),
                            graph.anchor(level.start)});
}

void checkRoute(const Level& level, std::span<const CellId> route, bool leaps,
                std::vector<Problem>& problems) {
    const CellGraph& graph = level.graph();
    if (level.goals.empty())
        problems.push_back({Severity::error, "The level has no goal"});
    else if (route.empty() && !leaps)
        problems.push_back({Severity::error,
                            fmt::format("There is no route from the start to the goal, {}",
                                        describeCell(graph, level.goals.front())),
                            graph.anchor(level.goals.front())});
    else if (route.size() == 1)
        problems.push_back({Severity::warning,
                            fmt::format("The start is also a goal, {}", describeCell(graph, level.start)),
                            graph.anchor(level.start)});
}

void checkReach(const Level& level, std::vector<Problem>& problems) {
    const Distances distances = distancesFrom(level.maze, level.start);
    const auto sealed = std::ranges::count(distances, unreachable);
    if (sealed == 0)
        return;
    const auto first = static_cast<CellId>(std::ranges::find(distances, unreachable) - distances.begin());
    const std::string cell = describeCell(level.graph(), first);
    problems.push_back(
        {Severity::warning,
         sealed == 1 ? fmt::format("One cell is unreachable from the start: {}", cell)
                     : fmt::format("{} cells are unreachable from the start, such as {}", sealed, cell),
         level.graph().anchor(first)});
}

void checkMedals(const SetTimes& times, std::vector<Problem>& problems) {
    std::vector<double> set;
    for (const std::optional<double>& seconds : {times.gold, times.silver, times.bronze})
        if (seconds)
            set.push_back(*seconds);
    if (!std::ranges::is_sorted(set))
        problems.push_back({Severity::warning,
                            fmt::format("A better medal has been given a longer time than a lesser one")});
}

} // namespace

std::vector<Problem> checkLevel(const Level& level) {
    const std::vector<CellId> route = solution(level);
    std::vector<Problem> problems;
    // What shuts out a rolling marble may be hopped over. Only playing the level can tell.
    const bool leaps = canLeaveFloor(level);
    checkRoute(level, route, leaps, problems);
    checkMarble(level, route, leaps, problems);
    checkItems(level, problems);
    if (!leaps)
        checkReach(level, problems);
    checkMedals(level.times, problems);
    std::ranges::stable_sort(problems, std::greater{}, &Problem::severity);
    return problems;
}

std::string describePlace(Vec2 place) {
    return fmt::format("({:.6g}, {:.6g})", std::round(place.x * 100) / 100 + 0.0,
                       std::round(place.y * 100) / 100 + 0.0);
}

std::string describeCell(const CellGraph& graph, CellId cell) {
    return fmt::format("cell {} at {}", index(cell), describePlace(graph.anchor(cell)));
}

bool marbleCrosses(const Level& level, EdgeId edge) {
    const CellGraph& graph = level.graph();
    const double needed = level.parameters.contactDistance() + slack;
    const std::vector<EdgeId> walls = wallsWithinReach(level.maze, graph.edge(edge).left, needed);
    const auto clearanceAt = [&](Vec2 point) {
        double nearest = needed;
        for (const EdgeId wall : walls)
            nearest = std::min(nearest, distanceBetween(graph.segment(wall), point));
        return nearest;
    };

    // Clearance changes no faster than position, so a piece whose middle is far too tight is tight all over.
    for (std::vector<Segment> pieces{graph.segment(edge)}; !pieces.empty();) {
        const Segment piece = pieces.back();
        pieces.pop_back();
        const double shortfall = needed - clearanceAt(piece.middle());
        if (shortfall <= 0)
            return true;
        if (piece.length() / 2 > std::max(shortfall, slack / 4)) {
            pieces.push_back({piece.from, piece.middle()});
            pieces.push_back({piece.middle(), piece.to});
        }
    }
    return false;
}

bool marbleFits(const Level& level, CellId cell, Vec2 point) {
    const double needed = level.parameters.contactDistance() + slack;
    return clearance(level.maze, cell, point, needed) >= needed;
}

} // namespace roulis
