// The bridges of one chunk. They are made of the board's own floor and walls, which fold.glsl arches.
#pragma once

#include "core/level/model/walls.h"
#include "render/gl/geometry.h"

namespace roulis {

class ReliefMap;

struct BridgeGeometry {
    Geometry ways;   ///< The floors of the ramps and the decks.
    Geometry flanks; ///< The walls of the ramps, which go down to the ground.
    Geometry rails;  ///< Those of the decks, which do not.
    Geometry piers;  ///< Those of the tunnels, which end at the deck.
    Geometry flankTops;
    Geometry railTops;
};

/// Of those whose deck is one of the cells.
BridgeGeometry bridgesOf(const Walls& walls, std::span<const CellId> cells, const ReliefMap* relief);

bool isPier(const CellGraph& graph, const Stretch& stretch);
/// Whether bridgesOf() draws it.
bool isPartOfBridge(const CellGraph& graph, const Stretch& stretch);

} // namespace roulis
