// What covers an island's ground, and how much sun reaches it. None of it matters to the game.
#pragma once

#include "core/game/isles/island.h"

namespace roulis {

constexpr Vec3 sandColour{0.8, 0.54, 0.29};
/// No trough of a wave bares the ground below this height.
constexpr double lowestBareMetres = -1.1;

/// Cover runs from 0, sand, through dry and lush grass, to 1, rock. These two are as in ground.frag.
constexpr double grassFrom = 0.25;
constexpr double rockFrom = 0.75;

/// Smooth noise from -1 to 1, whose bumps are about one unit apart.
double mottleAt(Vec2 point);

double coverAt(Vec2 place, const Ground& ground);
/// From 0 on wild ground to 1 on a trail, or on the pavement round a maze.
double pathAt(const Island& island, Vec2 place);

/// From 0 in the shadow of the ground to 1.
double sunShareAt(const Relief& relief, Vec3 point, Vec3 towardSun);
/// Where a point's shadow falls, on the ground or on the calm sea.
Vec2 shadowOf(const Relief& relief, Vec3 point, Vec3 towardSun);

/// Between the four values round a point, which `valueAt` gives for whole coordinates.
template <class ValueAt>
auto bilinear(Vec2 point, ValueAt valueAt) {
    const glm::ivec2 low(glm::floor(point));
    const Vec2 share = point - Vec2(low);
    const auto row = [&](int up) {
        return valueAt(low + glm::ivec2(0, up)) * (1 - share.x) + valueAt(low + glm::ivec2(1, up)) * share.x;
    };
    return row(0) * (1 - share.y) + row(1) * share.y;
}

} // namespace roulis
