// The quickest way to an island's jetty from everywhere on it, for a marble that may roll off any cliff but
// can climb only gentle ground.
#pragma once

#include "core/game/isles/island.h"
#include <glm/ext/vector_int2_sized.hpp>

namespace roulis {

class WayDown {
public:
    /// The island must have a jetty, and outlive this.
    explicit WayDown(const Island& island);

    /// A place a couple of metres farther along the way.
    Vec2 ahead(Vec2 place) const;

private:
    const Island* island_;
    std::vector<glm::i8vec2> steps_; ///< For each node of the relief. There is none at the jetty.
};

} // namespace roulis
