// The hierarchy of frames: a marble is placed on the board, and the board in the world.
#pragma once

#include "core/ecs/entity.h"
#include "core/math/pose.h"

namespace roulis {

struct Transform {
    Pose local;
    Entity parent; ///< None for a root.
};

template <class AnyRegistry>
Pose worldPose(const AnyRegistry& registry, Entity entity) {
    const auto& transform = registry.template get<Transform>(entity);
    return registry.isAlive(transform.parent) ? worldPose(registry, transform.parent) * transform.local
                                              : transform.local;
}

} // namespace roulis
