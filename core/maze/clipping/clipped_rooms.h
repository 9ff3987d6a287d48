// Makes rooms of the faces that an outline cuts from a tiling. A scrap that has no room for the marble, or
// no door, becomes part of a neighbour.
#pragma once

#include "core/maze/clipping/faces.h"

#include <memory>
#include <optional>

namespace roulis {

struct ClippedRooms {
    std::shared_ptr<const CellGraph> graph;
    std::vector<double> bulges; ///< For each edge.
    EdgeSet doors;              ///< The marble passes each of them, and they connect every room.
    double areaLeftOut;
};

/// Whatever the marble cannot reach from the largest part is left out. None if no room is left.
std::optional<ClippedRooms> roomsOf(Faces faces);

} // namespace roulis
