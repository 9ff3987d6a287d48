// A lighthouse and its maze, in the sea's frame, in parts that are drawn apart.
#pragma once

#include "core/game/isles/island.h"
#include "render/open_sea/models/solids.h"

namespace roulis {

struct LighthouseModel {
    /// Each number, from 0, has a colour of its own. The island must have a lighthouse.
    LighthouseModel(const Island& island, std::size_t number);

    Solids tower;
    Solids brazier;
    Solids walls;
    Solids rampart;      ///< With its railing and its gate.
    Triangles wallShade; ///< For wall_shade.vert.

    /// Of the top of the gate, above the floor.
    static constexpr double gateHeight = 3.1;
};

} // namespace roulis
