// What grows on an island. Nothing stops a marble here, so palms and shrubs keep to slopes that are too steep
// to roll on, and what grows elsewhere is soft and bends out of the way.
#pragma once

#include "core/game/isles/island.h"
#include "render/open_sea/models/solids.h"

namespace roulis {

/// No marble rolls up this slope.
constexpr double woodedSlope = 0.9;

struct Plant {
    enum class Kind { palm, shrub, fern };

    Kind kind;
    Vec3 root;
    Vec2 downhill;
    std::uint64_t seed;
};

std::vector<Plant> woodsOf(const Island& island);

/// In the sea's frame. From afar it takes a tenth as many triangles.
void addPlant(Solids& solids, const Plant& plant, bool near);

/// The grass, ferns, flowers and starfish of a part of the island.
Solids undergrowthOf(const Island& island, const Box& box);

} // namespace roulis
