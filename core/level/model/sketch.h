// A board as it is drawn: free walls, on a maze or inside an outline of their own. It is the source from
// which a FreeBoard is built, and it is what a file stores.
#pragma once

#include "core/math/curve.h"
#include "core/maze/maze.h"
#include <optional>

namespace roulis {

/// Of the outlines and the free walls together. A lattice's own walls do not count.
constexpr std::size_t maxStretches = 200'000;
/// An arc with this bulge is all but a whole circle.
constexpr double mostBulge = 1000;
/// The width and the height of a sketch's outline, in board units.
constexpr double widestSketch = 4000;
constexpr double mostExtraWidth = 2;

/// On a drawn board, the marble wins when its centre comes this near a goal.
constexpr double goalRadius = 0.3;

struct FreeWall {
    Chain chain;
    double extra = 0; ///< How much thicker than the level's other walls it is, on each side.

    bool operator==(const FreeWall&) const = default;
};

struct Sketch {
    /// The maze that is drawn on, if any. Its closed edges are walls, and its cells are the rooms that
    /// generators, figures and the lattice tools see.
    std::optional<Maze> lattice = {};
    /// These are empty, or else have an entry for each of the lattice's edges.
    std::vector<double> bulges = {};
    std::vector<double> extras = {};

    /// Closed chains. The board is what an odd number of them enclose. With none, it is the lattice's.
    std::vector<Chain> outlines = {};
    std::vector<FreeWall> walls = {};

    Vec2 start{0};
    std::vector<Vec2> goals = {};

    /// The curve that an edge of the lattice follows.
    Curve curveOf(EdgeId edge) const {
        const Segment chord = lattice->graph().segment(edge);
        return {chord.from, chord.to, bulges.empty() ? 0 : bulges[index(edge)]};
    }

    bool operator==(const Sketch&) const = default;
};

} // namespace roulis
