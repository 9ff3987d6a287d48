// The way that the marble takes from the start to a goal, and the time that it is given.
#pragma once

#include "core/level/model/level.h"
#include "core/level/model/rulebook.h"
#include "core/maze/routes.h"
#include "core/maze/statistics.h"

namespace roulis {

struct Way {
    std::vector<CellId>
        cells;              ///< From the start to a goal. It may come back to one, on its way round a hole.
    std::vector<Vec2> line; ///< For the marble's centre, clear of walls, holes and standing bumpers.
    /// Only where `line` may jump: at a seam, a link, a portal or a cannon.
    std::vector<LineRun> runs = {};
};

/// The line in unbroken pieces, on any board.
std::vector<LineRun> runsOf(const Way& way);

/// The way through the fewest doors that the marble can roll, or else with the leaps that it needs over holes
/// and bumpers. It is empty if there is none. If the marble is too big for the maze itself, it is a pencil's.
/// It goes by the switches and the pearls that are needed.
Way findWay(const Level& level);
/// The same, as if every mechanism were left out, as it is on paper.
Way findBareWay(const Level& level);

/// The cells of that way.
std::vector<CellId> solution(const Level& level);

/// measureMaze(), with the way for its route.
Statistics measureLevel(const Level& level, const Way& way);

constexpr double shortestTimeLimitSeconds = 5;

double timeLimitSeconds(const Parameters& parameters, double routeLength);
/// The designer's limit if there is one. Bonuses come on top.
double timeLimitSeconds(const Level& level, Rulebook rulebook = {});

} // namespace roulis
