// What on the board the designer is pointing at.
#pragma once

#include "app/editor/board_space.h"
#include "app/editor/document.h"

namespace roulis {

struct Pointer {
    Vec2 at{0};        ///< On the floor. All places are in the plan.
    Vec2 overWalls{0}; ///< At the height of the walls' tops.
    bool onBoard = false;
    CellId cell = outside;      ///< This and the edge are of Document::lattice().
    std::optional<EdgeId> edge; ///< The wall that is pointed at, or else the cell's nearest that can open.
    double offEdge = infinity;  ///< How far from that edge's middle, in lengths of the edge.
    bool reversed = false;      ///< Shift is held: erase instead of paint.
    bool pressed = false;       ///< A stroke is under way.
    bool unsnapped = false;     ///< Ctrl is held.
    double reach = 0.1;         ///< How far a hand may miss by, in board units at the present zoom.
    double yawDegrees = 0;      ///< Of the camera.
};

class Picker {
public:
    Pointer pick(const Document& document, const BoardSpace& space, Ray ray);

private:
    bool isOnBoard(const Level& level, Vec2 point);

    std::optional<CellLocator> pieces_; ///< Of a drawn board, whose outline need not be its lattice's.
};

} // namespace roulis
