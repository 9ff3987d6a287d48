#include "core/level/reach/way.h"

#include "core/level/items/item_table.h"
#include "core/level/reach/fit.h"
#include "core/level/reach/leaping_way.h"
#include "core/maze/routes.h"

#include "core/level/reach/drawn_figures.h"
#include "core/level/reach/leaps.h"
#include "core/level/reach/planned_way.h"
#include "core/level/reach/smooth_way.h"
#include "core/maze/cell_locator.h"
#include <algorithm>

namespace roulis {
namespace {

bool fitsEveryDoor(const Level& level, std::span<const CellId> route) {
    return std::ranges::all_of(doorsAlong(level.maze, route), [&](EdgeId door) {
        return isWideDoor(level, door) || marbleMayCross(level, door);
    });
}

Way wayByAnchors(const Maze& maze, const std::vector<CellId>& route) {
    return {route, routeLine(maze, route),
            maze.graph().isFlat() ? std::vector<LineRun>() : routeRuns(maze, route)};
}

/// Empty if the marble has no way, and none if the search gave up.
std::optional<Way> wayThroughDoors(const Level& level, const std::vector<CellId>& route) {
    if (route.size() <= 1 || (std::ranges::none_of(level.items, isObstacle) && fitsEveryDoor(level, route)))
        return wayByAnchors(level.maze, route);
    WayBudget budget(level);
    const std::optional<Way> rolled = searchWay(level, budget);
    return rolled && rolled->cells.empty() && hasLaunchers(level) ? searchLeapingWay(level, budget) : rolled;
}

bool isMarbleTooBig(Level level, const std::vector<CellId>& route) {
    level.items.clear();
    const std::optional<Way> way = wayThroughDoors(level, route);
    return !marbleMayStart(level) || !way || way->cells.empty();
}

Way wayAlong(const Level& level, std::vector<Vec2> line) {
    Way way{{}, std::move(line)};
    if (way.line.empty())
        return way;
    const CellLocator locator(level.maze.sharedGraph());
    for (std::vector<Vec2>& run : splitAtFloors(level.graph(), way.line)) {
        for (const Vec2 point : resampled(run, 0.1))
            if (const CellId cell = locator.cellAt(point);
                cell != outside && (way.cells.empty() || way.cells.back() != cell))
                way.cells.push_back(cell);
        if (!level.graph().isFlat())
            way.runs.push_back({way.cells.back(), std::move(run)});
    }
    return way;
}

Way pencilWay(const Level& level) {
    const std::vector<CellId> route = doorRoute(level);
    if (route.empty())
        return {};
    std::vector<Vec2> line{startPoint(level)};
    for (std::size_t at = 1; at < route.size(); ++at) {
        line.push_back(exitTowards(level.maze, route[at - 1], route[at]));
        if (const FloorLink* link = linkBetween(level.maze, route[at - 1], route[at]))
            line.push_back(link->placeIn(route[at]));
    }
    const std::vector<Vec2> goals = goalPoints(level);
    if (const auto goal =
            std::ranges::find_if(goals, [&](Vec2 at) { return level.graph().contains(route.back(), at); });
        goal != goals.end())
        line.push_back(*goal);
    return level.graph().isFlat() ? Way{route, line} : wayAlong(level, line);
}

Way drawnWay(const Level& level) {
    std::optional<std::vector<Vec2>> line = smoothWay(level);
    if (line && line->empty() && std::ranges::any_of(level.items, isObstacle)) {
        Level bare = level;
        bare.items.clear();
        line = smoothWay(bare);
        if (line && !line->empty() && !hasLaunchers(level))
            return {};
    }
    if (line && !line->empty())
        return wayAlong(level, std::move(*line));
    // A maze of cells can be solved whatever the marble's size, but free walls may only seem to leave a gap.
    const Sketch& sketch = *level.sketch();
    return !line || (sketch.lattice && sketch.walls.empty()) ? pencilWay(level) : Way();
}

/// The length that the time limit is paced by.
double pacedLength(const Level& level, const std::vector<CellId>& route, Rulebook rulebook) {
    if (level.drawn) {
        const Way way = drawnWay(level);
        return lengthOnFloors(level.graph(), way.line.empty() ? pencilWay(level).line : way.line);
    }
    const double length = routeLength(level.graph(), route);
    // Never less than by the doors alone, so that every time on record is still within the limit.
    const std::optional<Way> way =
        rulebook.timeAllowsForDetours() ? wayThroughDoors(level, route) : std::nullopt;
    return way ? std::max(length, routeLength(level.graph(), way->cells)) : length;
}

} // namespace

Way findWay(const Level& level) {
    std::optional<PlannedWay> planned = plannedWay(level);
    return planned ? std::move(planned->way) : findBareWay(level);
}

Way findBareWay(const Level& level) {
    if (level.drawn)
        return drawnWay(level);
    const std::vector<CellId> route = doorRoute(level);
    if (std::optional<Way> way = wayThroughDoors(level, route);
        way && (!way->cells.empty() || route.empty() || !isMarbleTooBig(level, route)))
        return std::move(*way);
    return wayByAnchors(level.maze, route);
}

std::vector<LineRun> runsOf(const Way& way) {
    return !way.runs.empty() || way.cells.empty() ? way.runs
                                                  : std::vector<LineRun>{{way.cells.front(), way.line}};
}

std::vector<CellId> solution(const Level& level) {
    return findWay(level).cells;
}

Statistics measureLevel(const Level& level, const Way& way) {
    if (level.drawn)
        return measureDrawnLevel(level, way);
    Statistics figures = measureMaze(level.maze, level.start, level.goals);
    figures.route = way.cells;
    figures.routeLength = routeLength(level.graph(), way.cells);
    return figures;
}

double timeLimitSeconds(const Parameters& parameters, double routeLength) {
    return std::max(shortestTimeLimitSeconds, parameters.timePace * routeLength);
}

double timeLimitSeconds(const Level& level, Rulebook rulebook) {
    if (level.times.limit)
        return *level.times.limit;
    if (const std::optional<PlannedWay> planned = plannedWay(level))
        return timeLimitSeconds(level.parameters, planned->length) + secondsOfWaiting(level);
    const std::vector<CellId> route = doorRoute(level);
    // A way that takes a leap has no length to measure, so it is taken to be once round the board.
    if (const Vec2 size = level.graph().bounds().size();
        route.empty() && (hasLaunchers(level) || canLeaveFloor(level)))
        return timeLimitSeconds(level.parameters, 2 * (size.x + size.y));
    return timeLimitSeconds(level.parameters, pacedLength(level, route, rulebook)) + secondsOfWaiting(level);
}

} // namespace roulis
