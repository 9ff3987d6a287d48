// What the marble's centre must keep away from in one cell: walls, holes, and bumpers that stand still.
#pragma once

#include "core/level/reach/barrier.h"
#include "core/level/reach/item_map.h"

namespace roulis {

/// A way that comes nearer than this to an open edge counts as longer.
constexpr double clearOfBrink = 0.5;

struct Obstacles {
    struct Disc {
        Vec2 centre;
        double reach;
        std::uint32_t item;
    };

    /// Room beyond `roomOfInterest` is not measured.
    Obstacles(const ItemMap& items, CellId cell, double roomOfInterest);
    /// For a box of a drawn board.
    Obstacles(const ItemMap& items, const Box& box, double roomOfInterest);

    /// Stops up each gap that is only just too tight, which a lattice of squares would take for a way
    /// through. That can also shut a narrow way beside such a gap, so it proves nothing.
    void plugTightGaps();

    /// How far a marble centred here is from meeting any of them. Negative where it cannot be.
    double roomAt(Vec2 point) const;
    double roomAlong(const Segment& path) const;
    double frictionFactorAt(Vec2 point) const;

    double mostRoom;
    double contactDistance;
    std::vector<Segment> walls;
    std::vector<Disc> discs;
    double frictionFactor = 1;        ///< Of the cell's surface.
    std::vector<Barrier> curves;      ///< They take the place of `walls` on a drawn board.
    std::vector<const Item*> painted; ///< Surfaces that have shapes.
    /// Open edges, which the centre may come right up to. On a drawn board they are widened, since nothing
    /// else keeps a field on the board.
    std::vector<Barrier> brinks;

private:
    void addItems(const ItemMap& items, std::span<const std::uint32_t> numbers);
};

} // namespace roulis
