// A level made ready to play. It never changes, so every copy of a World shares one.
#pragma once

#include "core/level/model/level.h"
#include "core/physics/marble/wall_index.h"

namespace roulis {

class Airspace;
struct Anchorage;

struct Course {
    explicit Course(Level source);
    /// For a caller that already knows the limit, which takes a search of the whole maze to find.
    Course(Level source, double limitSeconds);

    const Level level;
    const ItemMap items;
    const WallIndex walls;
    const std::int64_t timeLimitTicks;
    const std::shared_ptr<const Airspace> airspace;   ///< Null unless the level has a hop or a ramp.
    const std::shared_ptr<const Anchorage> anchorage; ///< Null on the table.
};

} // namespace roulis
