// The way from the start to the goal, and the time that it is given.
#pragma once

#include "core/level/model/level.h"

namespace roulis {

/// The cells from the start to the nearest goal, or none.
std::vector<CellId> solution(const Level& level);

constexpr double shortestTimeLimitSeconds = 5;

double timeLimitSeconds(const Parameters& parameters, double routeLength);
/// The designer's limit if there is one. Bonuses come on top.
double timeLimitSeconds(const Level& level);

} // namespace roulis
