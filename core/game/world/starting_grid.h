// Where the marbles of a contact race start. A passage has no room for them abreast, so it is a handicap
// race: whoever stands nearer to the goal sets off later. A change here needs a new Rulebook.
#pragma once

#include "core/physics/marble/rolling.h"

namespace roulis {

struct Course;

struct GridPlace {
    Ball ball;
    double lead = 0; ///< How much shorter its way is than the start's.
};

struct StartingGrid {
    explicit StartingGrid(const Course& course);

    /// If there are more seats than places, they share them.
    const GridPlace& placeOf(std::size_t seat) const { return places[seat % places.size()]; }
    /// The tick at which the seat is let go, in a race of this many.
    std::int64_t releaseTick(std::size_t seat, std::size_t seats) const;

    /// Up to eight, clear of each other and of every item. The first is the start, and the best come next.
    std::vector<GridPlace> places;
    double pace; ///< The speed at which a lead is turned into time.
};

} // namespace roulis
