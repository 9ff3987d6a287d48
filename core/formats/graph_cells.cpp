#include "core/formats/graph_cells.h"

#include "core/level/model/sketched_level.h"

#include <algorithm>
#include <vector>

namespace roulis {
namespace {

bool isListedByRooms(const Level& level) {
    const Sketch* sketch = level.sketch();
    return sketch != nullptr && sketch->lattice && (sketch->walls.empty() || !level.graph().isFlat());
}

} // namespace

Level graphLevel(const Level& level) {
    return isListedByRooms(level) ? latticeLevel(level).value_or(level) : level;
}

GraphCells::GraphCells(const Level& level) {
    if (isListedByRooms(level))
        rooms_.emplace(level.sketch()->lattice->sharedGraph());
}

CellId GraphCells::cellOf(CellId own, Vec2 point) const {
    if (!rooms_ || own == outside)
        return own;
    if (const CellId room = rooms_->cellAt(point); room != outside)
        return room;
    // A curved outline may bulge beyond the lattice's straight one.
    const std::vector<CellId> near = rooms_->cellsNear(Box{point, point}.grown(2));
    return near.empty() ? CellId{} : std::ranges::min(near, {}, [&](CellId room) {
        return distance(rooms_->graph().anchor(room), point);
    });
}

} // namespace roulis
