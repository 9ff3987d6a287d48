#include "core/game/world/course.h"

#include "core/level/reach/leaps.h"
#include "core/level/reach/way.h"
#include "core/physics/marble/airspace.h"
#include "core/physics/marble/tilt.h"

namespace roulis {
namespace {

std::shared_ptr<const Airspace> airspaceOf(const Level& level) {
    return hasLaunchers(level) ? std::make_shared<Airspace>(level) : nullptr;
}

std::shared_ptr<const Anchorage> anchorageOf(const Level& level) {
    return level.parameters.scene == Scene::sea ? std::make_shared<Anchorage>(level) : nullptr;
}

} // namespace

Course::Course(Level source)
    : level(std::move(source)), items(level), walls(level.maze, level.parameters.contactDistance(), &items),
      timeLimitTicks(ticksIn(timeLimitSeconds(level))), airspace(airspaceOf(level)),
      anchorage(anchorageOf(level)) {}

Course::Course(Level source, double limitSeconds)
    : level(std::move(source)), items(level), walls(level.maze, level.parameters.contactDistance(), &items),
      timeLimitTicks(ticksIn(limitSeconds)), airspace(airspaceOf(level)), anchorage(anchorageOf(level)) {}

} // namespace roulis
