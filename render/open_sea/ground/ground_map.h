// An island from above, as one texture for ground.frag: the sun's light in red, the sky's in green, the cover
// in blue and the trail in alpha. The light on the land never turns, so its shadows are worked out only once.
#pragma once

#include "core/game/isles/island.h"
#include "render/gl/geometry.h"
#include "render/gl/program.h"

namespace roulis {

class GroundMap {
public:
    /// The casters' vertices begin with their places, in the sea's frame.
    GroundMap(const Island& island, Vec3 towardSun, std::span<const Triangles* const> casters);

    Uniforms uniforms() const { return {{"groundMap", texture_}, {"mapFromSea", mapFromSea_}}; }

private:
    Texture texture_;
    Vec3 mapFromSea_; ///< A shift, after a scale.
};

} // namespace roulis
