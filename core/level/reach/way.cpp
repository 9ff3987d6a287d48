#include "core/level/reach/way.h"

#include "core/maze/routes.h"

#include <algorithm>

namespace roulis {

std::vector<CellId> solution(const Level& level) {
    return shortestRoute(level.maze, level.start, level.goals);
}

double timeLimitSeconds(const Parameters& parameters, double routeLength) {
    return std::max(shortestTimeLimitSeconds, parameters.timePace * routeLength);
}

double timeLimitSeconds(const Level& level) {
    if (level.times.limit)
        return *level.times.limit;
    const std::vector<CellId> route = solution(level);
    // A way that takes a leap has no length to measure, so it is taken to be once round the board.
    if (const Vec2 size = level.graph().bounds().size(); route.empty() && hasLaunchers(level))
        return timeLimitSeconds(level.parameters, 2 * (size.x + size.y));
    return timeLimitSeconds(level.parameters, routeLength(level.graph(), route));
}

} // namespace roulis
