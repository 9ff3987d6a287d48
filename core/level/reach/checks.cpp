#include "core/level/reach/checks.h"

#include "core/level/reach/fit.h"
#include "core/level/reach/item_checks.h"
#include "core/level/reach/leaps.h"
#include "core/maze/routes.h"

#include "core/level/items/mechanisms.h"
#include "core/level/model/floor_relief.h"
#include "core/level/model/walls.h"
#include "core/level/reach/goals.h"
#include <algorithm>

namespace roulis {
namespace {

Phrase startPhrase(const Level& level) {
    return level.drawn ? placePhrase(startPoint(level)) : cellPhrase(level.graph(), level.start);
}

/// The first door of the shortest route that is too tight, unless another route avoids all such doors.
std::optional<EdgeId> findBlockingDoor(const Level& level, std::span<const CellId> route) {
    std::optional<EdgeId> tight;
    for (const EdgeId door : doorsAlong(level.maze, route))
        if (!tight && !marbleMayCross(level, door))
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
                marbleMayCross(level, border.edge)) {
                reached.insert(border.across);
                open.push_back(border.across);
            }
        }
        for (const FloorLink& link : level.maze.links()) {
            if (link.leadsFrom(cell) && !reached.contains(link.beyond(cell))) {
                reached.insert(link.beyond(cell));
                open.push_back(link.beyond(cell));
            }
        }
    }
    return tight;
}

void checkMarble(const Level& level, std::span<const CellId> route, bool leaps,
                 std::vector<Problem>& problems) {
    const CellGraph& graph = level.graph();
    const double radius = level.parameters.ballRadius;
    if (!marbleMayStart(level))
        problems.push_back(
            problemOf(Severity::error,
                      say("check.tight-start"_id, "The marble (radius {}) is too big for the start, {}",
                          radius, startPhrase(level)),
                      startPoint(level)));
    if (const std::optional<EdgeId> door =
            leaps || level.drawn ? std::nullopt : findBlockingDoor(level, route)) {
        const Vec2 place = graph.segment(*door).middle();
        problems.push_back(problemOf(
            Severity::error,
            say("check.tight-door"_id,
                "The marble (radius {}) is too big for the door at {}, between cells {} and {}", radius,
                placePhrase(place), index(graph.edge(*door).left), index(graph.edge(*door).right)),
            place));
    }
    // A raft is never quite level, so at sea the marble may get there with no help.
    const bool fixed = level.parameters.maxTiltDegrees == 0 && level.parameters.scene == Scene::table;
    const bool helped = leaps || std::ranges::any_of(level.items, isPatrolling) ||
                        anyItem(level.items, &ItemTraits::isMechanism) || hasRelief(level);
    if (!route.empty() && !startsOnGoal(level) && !helped && (level.parameters.gravity == 0 || fixed))
        problems.push_back(
            problemOf(Severity::error,
                      say("check.no-motion"_id, "The marble cannot move: {} is 0",
                          level.parameters.gravity == 0 ? say("check.gravity"_id, "gravity")
                                                        : say("check.tilt"_id, "the steepest tilt")),
                      startPoint(level)));
}

void checkRoute(const Level& level, std::span<const CellId> route, bool leaps,
                std::vector<Problem>& problems) {
    if (level.goals.empty())
        problems.push_back(problemOf(Severity::error, say("check.no-goal"_id, "The level has no goal")));
    else if (route.empty() && !leaps)
        problems.push_back(
            problemOf(Severity::error,
                      say("check.no-route"_id, "There is no route from the start to the goal, {}",
                          goalPhrase(level, level.goals.front())),
                      goalPoints(level).front()));
    else if (startsOnGoal(level) && std::ranges::none_of(level.items, opensGoal))
        problems.push_back(
            problemOf(Severity::warning,
                      say("check.start-is-goal"_id, "The start is also a goal, {}", startPhrase(level)),
                      startPoint(level)));
}

void checkReach(const Level& level, std::vector<Problem>& problems) {
    const Distances distances = distancesFrom(level.maze, level.start);
    const auto sealed = std::ranges::count(distances, unreachable);
    if (sealed == 0)
        return;
    const auto first = static_cast<CellId>(std::ranges::find(distances, unreachable) - distances.begin());
    const Phrase cell = cellPhrase(level.graph(), first);
    problems.push_back(problemOf(
        Severity::warning,
        sealed == 1 ? say("check.sealed-cell"_id, "One cell is unreachable from the start: {}", cell)
                    : say("check.sealed-cells"_id, "{} cells are unreachable from the start, such as {}",
                          sealed, cell),
        level.graph().anchor(first)));
}

void checkSheets(const Level& level, std::vector<Problem>& problems) {
    if (level.parameters.scene == Scene::sea && !isAtSea(level))
        problems.push_back(problemOf(
            Severity::warning,
            say("check.not-afloat"_id,
                "A raft cannot carry floors, a cube or a cylinder, so this is played on the table")));
    if (level.maze.links().empty() || level.goals.empty())
        return;
    const Distances fromStart = distancesFrom(level.maze, level.start);
    const Distances toGoal = distancesTo(level.maze, level.goals);
    for (const FloorLink& link : level.maze.links()) {
        if (toGoal[level.start] != unreachable && fromStart[link.upper] != unreachable &&
            toGoal[link.lower] == unreachable)
            problems.push_back(
                problemOf(Severity::warning,
                          say("check.stranding-drop"_id, "No way leads to the goal from below the drop at {}",
                              placePhrase(link.top)),
                          link.top));
        if (!marbleFits(level, link.upper, link.top) || !marbleFits(level, link.lower, link.bottom))
            problems.push_back(
                problemOf(Severity::warning,
                          say("check.tight-link"_id, "A wall is in the way of the drop or the lift at {}",
                              placePhrase(link.top)),
                          link.top));
    }
}

void checkOpenEdges(const Level& level, std::vector<Problem>& problems) {
    const OpenEdges live = liveOpenEdges(level);
    const std::span<const Vec2> all = level.openEdges.middles();
    if (const auto stray = std::ranges::find_if_not(all, [&](Vec2 middle) { return live.has(middle); });
        stray != all.end())
        problems.push_back(problemOf(Severity::warning,
                                     say("check.stray-open-edge"_id,
                                         "An open edge is not the middle of an outer wall or a rail: {}",
                                         placePhrase(*stray)),
                                     *stray));
}

void checkMedals(const SetTimes& times, std::vector<Problem>& problems) {
    std::vector<double> set;
    for (const std::optional<double>& seconds : {times.gold, times.silver, times.bronze})
        if (seconds)
            set.push_back(*seconds);
    if (!std::ranges::is_sorted(set))
        problems.push_back(problemOf(
            Severity::warning,
            say("check.medal-order"_id, "A better medal has been given a longer time than a lesser one")));
}

} // namespace

Problem problemOf(Severity severity, Phrase phrase, std::optional<Vec2> place) {
    return {severity, phrase.english(), place, std::move(phrase)};
}

std::vector<Problem> checkLevel(const Level& level) {
    const std::vector<CellId> route = doorRoute(level);
    std::vector<Problem> problems;
    // What shuts out a rolling marble may be hopped over. Only playing the level can tell.
    const bool leaps = canLeaveFloor(level);
    checkRoute(level, route, leaps, problems);
    checkMarble(level, route, leaps, problems);
    checkItems(level, problems);
    if (!leaps &&
        !level.drawn) // Free walls close off slivers at every crossing, and solid shapes on purpose.
        checkReach(level, problems);
    checkSheets(level, problems);
    checkOpenEdges(level, problems);
    checkMedals(level.times, problems);
    if (startsOnGoal(level) &&
        std::ranges::none_of(level.items, opensGoal)) // The run is won before anything can go wrong.
        for (Problem& problem : problems)
            problem.severity = Severity::warning;
    std::ranges::stable_sort(problems, std::greater{}, &Problem::severity);
    return problems;
}

Phrase placePhrase(Vec2 place) {
    return say("place.point"_id, "({:.6g}, {:.6g})", std::round(place.x * 100) / 100 + 0.0,
               std::round(place.y * 100) / 100 + 0.0);
}

std::string describePlace(Vec2 place) {
    return placePhrase(place).english();
}

Phrase cellPhrase(const CellGraph& graph, CellId cell) {
    return say("place.cell"_id, "cell {} at {}", index(cell), placePhrase(graph.anchor(cell)));
}

Phrase goalPhrase(const Level& level, CellId goal) {
    return level.drawn ? placePhrase(nearestGoal(level, level.graph().anchor(goal)))
                       : cellPhrase(level.graph(), goal);
}

std::string describeCell(const CellGraph& graph, CellId cell) {
    return cellPhrase(graph, cell).english();
}

} // namespace roulis
