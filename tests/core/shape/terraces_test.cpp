#include "core/math/random.h"
#include "core/math/segment.h"
#include "core/shape/solid.h"
#include "tests/scenes/scenes.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using scenes::errorOf;
using scenes::must;
using testing::HasSubstr;

Ring square(Vec2 corner, double side) {
    return {corner, corner + Vec2(side, 0), corner + side, corner + Vec2(0, side)};
}

Rings scribbles(Random& random, double reach) {
    Rings rings(1 + random.below(3));
    for (Ring& ring : rings)
        for (std::uint32_t corners = 3 + random.below(9); corners > 0; --corners)
            ring.push_back({random.between(-reach, reach), random.between(-reach, reach)});
    return rings;
}

/// A plate, with whatever the second region covers raised on it.
int plateRule(const Terraces::Inside& inside) {
    return inside[0] ? 1 + static_cast<int>(inside[1]) : 0;
}

int firstRegionRule(const Terraces::Inside& inside) {
    return inside[0] ? 1 : 0;
}

Solid plateWith(const Rings& raised, double reach) {
    return raiseSolid(must(Terraces::lay({{square(Vec2(-reach), 2 * reach)}, raised}, plateRule, 1)),
                      {0, 1, 2}, {}, 1);
}

int windingAround(const Rings& rings, Vec2 point) {
    int winding = 0;
    for (const Ring& ring : rings) {
        for (std::size_t at = 0; at < ring.size(); ++at) {
            const Vec2 from = ring[at] - point;
            const Vec2 to = ring[(at + 1) % ring.size()] - point;
            if ((from.y > 0) != (to.y > 0) && (cross(from, to) > 0) == (to.y > 0))
                winding += to.y > 0 ? 1 : -1;
        }
    }
    return winding;
}

// On a lattice this coarse, nearly every corner is collinear with others, repeated or rounded across a side.
TEST(Terraces, AnyScribbleOnACoarseLatticeGivesASoundSolid) {
    for (std::uint64_t seed = 0; seed < 3000; ++seed) {
        Random random(seed);
        const double reach = 2 + random.below(30);
        const Result<void> checked = checkSolid(plateWith(scribbles(random, reach), reach + 2));
        ASSERT_TRUE(checked) << "seed " << seed << ": " << checked.error().message;
    }
}

TEST(Terraces, OutlinesEncloseJustWhereTheRingsWindAnticlockwise) {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Random random(seed);
        const Rings rings = scribbles(random, 1);
        Rings outlines;
        for (const Rings& piece : must(Terraces::lay({rings}, firstRegionRule, 1e-6)).pieces())
            outlines.insert(outlines.end(), piece.begin(), piece.end());
        for (int sample = 0; sample < 100; ++sample) {
            const Vec2 point{random.between(-1, 1), random.between(-1, 1)};
            // Joining pieces that touch at a point may add material, but none is ever lost.
            if (windingAround(rings, point) > 0) {
                ASSERT_EQ(windingAround(outlines, point), 1) << "seed " << seed;
            }
        }
    }
}

TEST(Terraces, OverlappingSquaresMakeOnePieceOfTheirUnionsArea) {
    const auto pieces =
        must(Terraces::lay({{square({0, 0}, 10), square({6, 7}, 10)}}, firstRegionRule, 1)).pieces();
    ASSERT_EQ(pieces.size(), 1);
    ASSERT_EQ(pieces[0].size(), 1);
    EXPECT_EQ(pieces[0][0].size(), 8);
    EXPECT_EQ(signedArea(pieces[0][0]), 200 - 4 * 3);
}

TEST(Terraces, BlocksThatTouchAtACornerAreJoined) {
    EXPECT_TRUE(checkSolid(plateWith({square({-4, -4}, 4), square({0, 0}, 4)}, 10)));
}

TEST(Rings, AnOffsetHoldsThePointsThatAreFarEnoughInside) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Random random(seed);
        Ring star;
        for (int corner = 0; corner < 14; ++corner)
            star.push_back(Vec2(std::cos(corner * 0.44), std::sin(corner * 0.44)) * random.between(0.1, 1));
        const double inset = random.between(0.01, 0.3);
        const Rings offset = offsetRings({star}, inset, 1e-4);
        for (int sample = 0; sample < 200; ++sample) {
            const Vec2 point{random.between(-1, 1), random.between(-1, 1)};
            double nearest = infinity;
            for (std::size_t at = 0; at < star.size(); ++at)
                nearest = std::min(nearest, distanceBetween({star[at], star[(at + 1) % star.size()]}, point));
            if (std::abs(nearest - inset) > 1e-3) {
                ASSERT_EQ(windingAround(offset, point) > 0,
                          windingAround({star}, point) > 0 && nearest > inset)
                    << "seed " << seed;
            }
        }
    }
}

TEST(SolidCheck, NamesEachWayOfBeingBroken) {
    const Solid sound = plateWith({square({0, 0}, 2)}, 5);
    ASSERT_TRUE(checkSolid(sound));
    EXPECT_EQ(sound.volume(), 104);

    Solid open = sound;
    open.triangles.pop_back();
    EXPECT_THAT(errorOf(checkSolid(open)), HasSubstr("no opposite"));
    Solid inverted = sound;
    for (Solid::Triangle& triangle : inverted.triangles)
        std::swap(triangle[0], triangle[1]);
    EXPECT_THAT(errorOf(checkSolid(inverted)), HasSubstr("inside out"));
    Solid flat = sound;
    flat.vertices[flat.triangles[0][0]] = flat.vertices[flat.triangles[0][1]];
    EXPECT_THAT(errorOf(checkSolid(flat)), HasSubstr("no area"));
    Solid doubled = sound;
    doubled.append(sound);
    EXPECT_THAT(errorOf(checkSolid(doubled)), HasSubstr("corners meet"));
    for (std::size_t at = sound.vertices.size(); at < doubled.vertices.size(); ++at)
        doubled.vertices[at].x += 100;
    EXPECT_THAT(errorOf(checkSolid(doubled)), HasSubstr("2 pieces"));
}

} // namespace
} // namespace roulis
