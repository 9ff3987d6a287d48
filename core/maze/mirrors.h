// The lines about which a tiling is its own mirror image. A shape that is centred on them is not lopsided.
#pragma once

#include "core/maze/cell_graph.h"

namespace roulis {

/// The line on which one coordinate has one value.
struct Mirror {
    int axis;
    double at;

    Vec2 reflect(Vec2 point) const {
        point[axis] = 2 * at - point[axis];
        return point;
    }
};

/// For x and for y, the mirror nearest the middle of the board, if the cells around the middle have one.
std::vector<Mirror> findMirrors(const CellGraph& graph);

} // namespace roulis
