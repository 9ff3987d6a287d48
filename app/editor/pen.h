// A pointer that the keyboard moves over the board, so that every tool works without a mouse.
#pragma once

#include "render/frame.h"

namespace roulis {

/// On the screen. Zero for any key but an arrow.
Vec2 wayOfKey(int key);
/// The way along the board's own axes that looks most like this way on the screen.
Vec2 alongBoard(Vec2 screenWay, double yawDegrees);

class Pen {
public:
    /// It begins on the cell nearest the middle of the view.
    Pen(const CellGraph& graph, const Camera& camera);

    Vec2 place() const { return place_; }
    bool isNear(const CellGraph& graph) const;

    /// Goes along the board's axis that is most like this way on the screen, but never far off the board.
    /// A step is a square cell's side. A fine one is a third of that, and can reach any cell or wall.
    void step(Vec2 screenWay, bool fine, const CellGraph& graph, const Camera& camera);

    /// To the same place on that one.
    void goToFloor(const CellGraph& graph, int floor);

    void draw(bool down, Overlay& overlay) const;

private:
    Vec2 place_;
};

} // namespace roulis
