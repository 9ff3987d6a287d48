#include "core/math/curve_fitting.h"
#include "core/math/portable.h"
#include "core/math/random.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

TEST(Curve, APositiveBulgeTurnsAnticlockwise) {
    const Curve half{{1, 0}, {-1, 0}, 1};
    EXPECT_LT(distance(half.middle(), Vec2(0, 1)), 1e-12);
    EXPECT_LT(length(half.centre()), 1e-12);
    EXPECT_LT(distance(half.heading(), Vec2(0, 1)), 1e-12);
    EXPECT_NEAR(half.length(), pi, 1e-9);
    EXPECT_NEAR(half.bounds().max.y, 1, 1e-12);
    EXPECT_EQ(half.bounds().min.y, 0);
}

TEST(Curve, AgreesWithItsOwnPoints) {
    Random random(1);
    const auto place = [&] { return Vec2(random.between(-3, 3), random.between(-3, 3)); };
    for (int round = 0; round < 300; ++round) {
        const Curve curve{place(), place(), random.between(-3, 3)};
        const std::vector<Vec2> fine =
            flattened({{curve.from, curve.bulge}, {curve.to}}, Closure::open, 1e-4);
        const Segment probe{place(), place()};
        double toPoint = infinity;
        double toSegment = infinity;
        for (std::size_t at = 1; at < fine.size(); ++at) {
            const Segment piece{fine[at - 1], fine[at]};
            ASSERT_LT(distanceTo(curve, piece.middle()), 1e-4);
            toPoint = std::min(toPoint, distanceBetween(piece, probe.from));
            toSegment = std::min(toSegment, distanceBetween(piece, probe));
        }
        EXPECT_NEAR(distanceTo(curve, probe.from), toPoint, 1e-4);
        EXPECT_NEAR(distanceTo(curve, probe), toSegment, 1e-4);
        EXPECT_NEAR(curveThrough(curve.from, curve.at(0.3), curve.to).bulge, curve.bulge, 1e-8);
        EXPECT_LT(distance(curve.between(curve.at(0.1), curve.at(0.9)).middle(), curve.middle()), 1e-7);
        EXPECT_LT(distance(curve.halves().second.middle(), curve.at(0.75)), 1e-8);
    }
}

TEST(Chain, EnclosesThePointsOnItsChordsToo) {
    for (const Vec2 point : {Vec2(0, 0), Vec2(0.9, 0), Vec2(0, -0.9)})
        EXPECT_TRUE(encloses(circleChain({0, 0}, 1), point));
    EXPECT_FALSE(encloses(circleChain({0, 0}, 1), {1.1, 0}));
    const Chain bitten{{{0, 0}}, {{4, 0}, -1}, {{4, 2}}, {{0, 2}, 1}};
    EXPECT_FALSE(encloses(bitten, {3.5, 1}));
    EXPECT_FALSE(encloses(bitten, {4, 1}));
    EXPECT_TRUE(encloses(bitten, {0, 1}));
    EXPECT_TRUE(encloses(bitten, {-0.5, 1}));
}

TEST(FitChain, MakesAFewSmoothArcsOfAShakyWave) {
    Random random(2);
    std::vector<Vec2> points;
    for (int at = 0; at <= 400; ++at)
        points.emplace_back(at * 0.03, portable::sin(at * 0.03) + random.between(-0.005, 0.005));
    const std::vector<Curve> curves = curvesOf(fitChain(points, Closure::open, 0.03), Closure::open);
    EXPECT_LE(curves.size(), 20U);
    for (const Vec2 point : points)
        EXPECT_TRUE(std::ranges::any_of(
            curves, [&](const Curve& curve) { return distanceTo(curve, point) <= 0.03; }));
    for (std::size_t at = 1; at < curves.size(); ++at)
        EXPECT_GT(dot(-curves[at - 1].reversed().heading(), curves[at].heading()), 0.999);
}

TEST(FitChain, KeepsCornersAndStraightSides) {
    const std::vector<Vec2> square{{0, 0}, {3, 0}, {3, 3}, {0, 3}};
    EXPECT_EQ(fitChain(square, Closure::closed, 0.02), chainThrough(square));
    const Chain round = fitChain(flattened(circleChain({0, 0}, 2), Closure::closed), Closure::closed, 0.01);
    EXPECT_LE(round.size(), 4U);
    for (const Curve& curve : curvesOf(round, Closure::closed))
        EXPECT_NEAR(curve.radius(), 2, 0.03);
}

} // namespace
} // namespace roulis
