#include "core/game/course.h"

#include "core/physics/tilt.h"

namespace roulis {

Course::Course(Level source)
    : level(std::move(source)), items(level), walls(level.maze, level.parameters.contactDistance(), &items),
      timeLimitTicks(ticksIn(timeLimitSeconds(level))) {}

Course::Course(Level source, double limitSeconds)
    : level(std::move(source)), items(level), walls(level.maze, level.parameters.contactDistance(), &items),
      timeLimitTicks(ticksIn(limitSeconds)) {}

} // namespace roulis
