// What on the board the designer is pointing at.
#pragma once

#include "core/level/model/level.h"
#include "core/maze/cell_locator.h"
#include "render/camera.h"

namespace roulis {

struct Pointer {
    Vec2 at{0}; ///< On the floor.
    CellId cell = outside;
    std::optional<EdgeId> edge; ///< The wall that is pointed at, or else the cell's nearest inner edge.
    double offEdge = infinity;  ///< How far from that edge's middle, in lengths of the edge.
    bool reversed = false;      ///< Shift is held: erase instead of paint.
    bool pressed = false;       ///< A stroke is under way.
};

class Picker {
public:
    Pointer pick(const Level& level, const Ray& ray);

private:
    const CellLocator& locatorFor(const Level& level);

    std::optional<CellLocator> locator_;
};

} // namespace roulis
