// A level made ready to play. It never changes, so every copy of a World shares one.
#pragma once

#include "core/level/model/level.h"
#include "core/level/model/rulebook.h"
#include "core/physics/marble/rolling.h"

#include <mutex>

namespace roulis {

class Airspace;
class FloorRelief;
struct Anchorage;
struct Machinery;
struct StartingGrid;

struct Course {
    explicit Course(const Level& source, Rulebook playedUnder = {});
    /// For a caller that already knows the limit, which takes a search of the whole maze to find.
    Course(Level source, double limitSeconds, Rulebook playedUnder = {});

    const Level level;
    const Rulebook rulebook;
    const ItemMap items;
    const WallIndex walls;
    const std::int64_t timeLimitTicks;
    const RollingConstants constants;               ///< Of a marble that no bonus has changed.
    const bool jamsAtStart;                         ///< The marble is too big for the start, and stays there.
    const std::shared_ptr<const Airspace> airspace; ///< Null unless the level lets the marble fly.
    const std::shared_ptr<const Anchorage> anchorage; ///< Null on the table.
    const std::shared_ptr<const Machinery> machinery; ///< Null unless the level has mechanisms.
    const std::shared_ptr<const FloorRelief> relief;  ///< Null if the floor is level.

    /// For a contact race. The first call works it out, which takes a search of the whole maze.
    const StartingGrid& startingGrid() const;

private:
    mutable std::once_flag gridIsMade_;
    mutable std::shared_ptr<const StartingGrid> grid_;
};

} // namespace roulis
