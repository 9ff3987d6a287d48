// What the marble's centre must keep away from in one cell: walls, holes, and bumpers that stand still.
#pragma once

#include "core/level/reach/item_map.h"

namespace roulis {

struct Obstacles {
    struct Disc {
        Vec2 centre;
        double reach;
        std::uint32_t item;
    };

    /// Room beyond `roomOfInterest` is not measured.
    Obstacles(const ItemMap& items, CellId cell, double roomOfInterest);

    /// How far a marble centred here is from meeting any of them. Negative where it cannot be.
    double roomAt(Vec2 point) const;
    double roomAlong(const Segment& path) const;

    double mostRoom;
    double contactDistance;
    std::vector<Segment> walls;
    std::vector<Disc> discs;
    double frictionFactor = 1;
};

} // namespace roulis
