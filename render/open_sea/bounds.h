// What is drawn, and in how much detail, is chosen by the box around it.
#pragma once

#include "render/shot.h"

namespace roulis {

/// A box in the sea's frame.
struct Bounds {
    Vec3 least{infinity};
    Vec3 most{-infinity};

    /// Their vertices begin with their places.
    void include(const Triangles& triangles) {
        for (std::size_t at = 0; at < triangles.values.size(); at += triangles.attributes) {
            least = glm::min(least, Vec3(triangles.values[at]));
            most = glm::max(most, Vec3(triangles.values[at]));
        }
    }
    double distanceTo(Vec3 point) const { return distance(point, glm::clamp(point, least, most)); }
    bool isSeenIn(const Shot& shot) const {
        return least.x <= most.x && !isCulled(shot.clipFromWorld, least, most);
    }
};

} // namespace roulis
