// A sketch made ready for everything that works on cells. The space between its walls is cut into convex
// pieces, which are the cells of an ordinary Maze. They have no corners but on walls, so a loop among them is
// an island of wall. They may be slivers: neither a piece's anchor nor a count of doors means anything.
#pragma once

#include "core/base/result.h"
#include "core/level/model/sketch.h"
#include "core/maze/box_tree.h"

namespace roulis {

/// A wall as it truly stands: all that is within half the walls' thickness, plus `extra`, of the curve.
struct WallCurve {
    Curve curve;
    double extra = 0;
    bool onOutline = false; ///< The board is on its left, and the frame on its right.
};

struct FreeBoard {
    Sketch sketch;
    /// Its closed edges follow the walls to within curveTolerance.
    Maze pieces;
    /// The parts of the sketch's curves that are on the board, each once.
    std::vector<WallCurve> curves;
    /// For each closed edge of the pieces, the number of the curve that it follows.
    IdVector<EdgeId, std::uint32_t> curveOfEdge;
    /// Of the curves, with their extra width.
    BoxTree curveBoxes;
};

/// A wall that has no length, or lies off the board, is left out. It refuses a sketch that is past a limit,
/// or whose outline encloses nothing. The same sketch gives the same pieces on any build.
Result<FreeBoard> buildFreeBoard(Sketch sketch);

} // namespace roulis
