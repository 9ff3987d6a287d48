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

    /// Of unit length, and upwards.
    Vec3 normal(Vec2 point) const;

    /// Whatever the seed, an island stands here, beyond the clearing. The lighthouse is on it.
    Vec2 islandCentre() const;

    /// The seed, cut down to what a float holds exactly, for a shader.
    std::uint32_t shortSeed() const;

    bool operator==(const Terrain&) const = default;
};

/// When a point that moves in a straight line first goes into the ground, or infinity if not within
/// `seconds`. One that starts in the ground is there at once. A ridge under 2 cm across may be missed.
double sweepPointAgainstTerrain(Vec3 point, Vec3 velocity, const Terrain& terrain, double seconds);

} // namespace roulis
