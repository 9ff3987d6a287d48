#include "core/game/world/course.h"

#include "core/game/world/mechanisms/works.h"
#include "core/game/world/starting_grid.h"
#include "core/level/model/floor_relief.h"
#include "core/level/reach/fit.h"
#include "core/level/reach/leaps.h"
#include "core/level/reach/way.h"
#include "core/physics/marble/airspace.h"
#include "core/physics/marble/tilt.h"

namespace roulis {
namespace {

std::shared_ptr<const Airspace> airspaceOf(const Level& level, Rulebook rulebook) {
    return hasFlight(level) ? std::make_shared<Airspace>(level, rulebook) : nullptr;
}

std::shared_ptr<const Anchorage> anchorageOf(const Level& level) {
    return isAtSea(level) ? std::make_shared<Anchorage>(level) : nullptr;
}

} // namespace

Course::Course(const Level& source, Rulebook playedUnder)
    : Course(source, timeLimitSeconds(source, playedUnder), playedUnder) {}

Course::Course(Level source, double limitSeconds, Rulebook playedUnder)
    : level(std::move(source)), rulebook(playedUnder), items(level),
      walls(Walls(level), level.parameters.contactDistance(), &items), timeLimitTicks(ticksIn(limitSeconds)),
      constants(rollingConstants(level.parameters)),
      jamsAtStart(rulebook.fitIsExact() && !marbleMayStart(level)), airspace(airspaceOf(level, rulebook)),
      anchorage(anchorageOf(level)),
      machinery(hasMechanisms(level.items) ? std::make_shared<Machinery>(items) : nullptr),
      relief(hasRelief(level) ? std::make_shared<FloorRelief>(level) : nullptr) {}

const StartingGrid& Course::startingGrid() const {
    std::call_once(gridIsMade_, [&] { grid_ = std::make_shared<StartingGrid>(*this); });
    return *grid_;
}

} // namespace roulis
