#include "core/game/isles/island.h"
#include "core/physics/raft/crewed_raft.h"

#include <algorithm>

namespace roulis {

Vec2 Jetty::berth(int number) const {
    constexpr Vec3 raft = crewedHull.halfSize;
    const int row = number / 2;
    const double aside = (halfWidth + raft.x + 0.25) * (number % 2 == 0 ? 1 : -1);
    return end - outwards() * (raft.y + row * (2 * raft.y + 1)) + leftOf(outwards()) * aside;
}

bool Lighthouse::holds(Vec3 point) const {
    const Vec3 local = place.inverse().apply(point);
    const CellGraph& graph = maze.graph();
    if (local.z < 0 || local.z > rampartHeight || !graph.bounds().overlaps({local, local}))
        return false;
    for (const CellId cell : graph.cells())
        if (lengthSquared(graph.anchor(cell) - Vec2(local)) < 4 && graph.contains(cell, local))
            return true;
    return false;
}

} // namespace roulis
