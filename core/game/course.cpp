#include "core/game/course.h"

#include "core/physics/tilt.h"

#include <cmath>

namespace roulis {
namespace {

std::int64_t ticksIn(double seconds) {
    return static_cast<std::int64_t>(std::ceil(seconds * ticksPerSecond - 1e-6));
}

} // namespace

Course::Course(Level source)
    : level(std::move(source)), walls(level.maze, level.parameters.contactDistance()),
      timeLimitTicks(ticksIn(timeLimitSeconds(level))) {}

Course::Course(Level source, double limitSeconds)
    : level(std::move(source)), walls(level.maze, level.parameters.contactDistance()),
      timeLimitTicks(ticksIn(limitSeconds)) {}

} // namespace roulis
