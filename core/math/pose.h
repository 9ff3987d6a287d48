// A rigid placement in space: a rotation, then a translation.
#pragma once

#include "core/math/vec.h"

#include <glm/ext/quaternion_common.hpp>
#include <glm/ext/quaternion_double.hpp>
#include <glm/ext/quaternion_geometric.hpp>

namespace roulis {

using Rotation = glm::dquat;

struct Pose {
    Vec3 position{0};
    Rotation rotation{1, 0, 0, 0};

    Vec3 apply(Vec3 local) const { return position + rotation * local; }
    Pose inverse() const { return {conjugate(rotation) * -position, conjugate(rotation)}; }
};

/// Where `child`, given in the frame of `parent`, is in the frame that holds `parent`.
inline Pose operator*(const Pose& parent, const Pose& child) {
    return {parent.apply(child.position), parent.rotation * child.rotation};
}

/// Between two poses that are close, such as those of successive ticks.
inline Pose blend(const Pose& from, const Pose& to, double share) {
    const Rotation nearer = dot(from.rotation, to.rotation) < 0 ? -to.rotation : to.rotation;
    return {glm::mix(from.position, to.position, share),
            normalize(from.rotation * (1 - share) + nearer * share)};
}

} // namespace roulis
