// The bed of a whole archipelago, for the water: its height in red, and in green how bright it looks.
#pragma once

#include "core/game/isles/archipelago.h"
#include "render/gl/program.h"

namespace roulis {

class BedMap {
public:
    BedMap(const Archipelago& isles, Vec3 towardSun);

    /// For shelter.glsl.
    Uniforms uniforms() const { return {{"seaBed", texture_}, {"bedFromSea", bedFromSea_}}; }

private:
    Texture texture_;
    glm::dvec4 bedFromSea_; ///< A scale, and then a shift.
};

} // namespace roulis
