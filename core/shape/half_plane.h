// All that lies to one side of a line, and what that leaves of a ring.
#pragma once

#include "core/shape/ring.h"

namespace roulis {

struct HalfPlane {
    Vec2 edge; ///< Any point of the line.
    Vec2 inwards;

    double depthOf(Vec2 point) const { return dot(point - edge, inwards); }
    bool holds(Vec2 point) const { return depthOf(point) > 0; }
    Vec2 crossing(Vec2 from, Vec2 to) const {
        return from + (to - from) * (depthOf(from) / (depthOf(from) - depthOf(to)));
    }

    /// Empty if there is none.
    Ring partOf(const Ring& ring) const {
        Ring part;
        for (std::size_t at = 0; at < ring.size(); ++at) {
            const Vec2 from = ring[at];
            const Vec2 to = ring[(at + 1) % ring.size()];
            if (holds(from))
                part.push_back(from);
            if (holds(from) != holds(to))
                part.push_back(crossing(from, to));
        }
        return part;
    }
};

} // namespace roulis
