#include "core/level/level.h"

#include "core/maze/routes.h"

#include <algorithm>

namespace roulis {

bool Level::isGoal(CellId cell) const {
    return std::ranges::binary_search(goals, cell);
}

std::vector<CellId> solution(const Level& level) {
    return shortestRoute(level.maze, level.start, level.goals);
}

double timeLimitSeconds(const Parameters& parameters, double routeLength) {
    return std::max(shortestTimeLimitSeconds, parameters.timePace * routeLength);
}

double timeLimitSeconds(const Level& level) {
    if (level.times.limit)
        return *level.times.limit;
    return timeLimitSeconds(level.parameters, routeLength(level.graph(), solution(level)));
}

} // namespace roulis
