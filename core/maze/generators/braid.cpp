#include "core/maze/generators/braid.h"

#include <cmath>

namespace roulis {

void braidDoors(const CellGraph& graph, const EdgeSet& usable, double share, Carver& carver) {
    if (share <= 0)
        return;
    const auto isOpen = [&](Border border) { return carver.doors.contains(border.edge); };
    const auto isUsable = [&](Border border) { return usable.contains(border.edge); };
    CellSet deadEnds(graph.cellCount());
    for (const CellId cell : graph.cells())
        deadEnds.set(cell, std::ranges::count_if(graph.borders(cell), isOpen) == 1 &&
                               std::ranges::any_of(graph.borders(cell), isUsable));
    std::vector<CellId> order = deadEnds.members();
    carver.random.shuffle(order);

    std::int64_t left = std::llround(share * static_cast<double>(order.size()));
    for (const CellId cell : order) {
        if (left <= 0)
            return;
        if (!deadEnds.contains(cell))
            continue;
        // A door between two dead ends removes both for one loop, so it is best unless only one is to go.
        const auto canOpen = [&](Border border) { return isUsable(border) && !isOpen(border); };
        std::optional<Border> door = carver.pickIf(graph.borders(cell), [&](Border border) {
            return canOpen(border) && deadEnds.contains(border.across) == (left > 1);
        });
        if (!door)
            door = carver.pickIf(graph.borders(cell), canOpen);
        if (!door)
            continue;
        carver.open(door->edge);
        left -= deadEnds.contains(door->across) ? 2 : 1;
        deadEnds.erase(cell);
        deadEnds.erase(door->across);
    }
}

} // namespace roulis
