// The sea bed and its islands: seeded octaves of noise. resources/shaders/terrain.glsl is the same function.
#pragma once

#include "core/math/vec.h"

#include <cstdint>

namespace roulis {

struct Terrain {
    std::uint64_t seed = 0;
    double clearingMetres = 0; ///< There is only water within this distance of the origin.

    /// In metres above the calm sea.
    double height(Vec2 point) const;

    /// The seed, cut down to what a float holds exactly, for a shader.
    std::uint32_t shortSeed() const;

    bool operator==(const Terrain&) const = default;
};

} // namespace roulis
