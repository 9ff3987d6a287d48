// What a controller is shown of its seat.
#pragma once

#include "core/game/world/world.h"

namespace roulis {

struct Observation {
    std::int64_t tick;
    double secondsLeft;
    Ball ball;
    double height;     ///< Of the marble's centre.
    Vec2 slopeDegrees; ///< The deck's, as a tilt would give it. At sea, the raft's roll and pitch are in it.
    std::vector<ItemState> items;
    Phase phase;
    std::uint64_t hash;
};

Observation observe(SeatView seat);

/// "playing", "won" or "out_of_time".
std::string_view outcomeName(Phase phase);
std::string_view eventName(Event::Kind kind);

} // namespace roulis
