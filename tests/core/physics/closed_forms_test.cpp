#include "core/math/portable.h"
#include "core/maze/routes.h"
#include "tests/scenes/play.h"

#include <gtest/gtest.h>

namespace roulis {
namespace {

using namespace scenes;

TEST(Slope, AcceleratesByGSinThetaDownhill) {
    for (int x = -4500; x <= 4500; x += 37) {
        const Tilt tilt = quantiseTilt({x / 100.0, 45 - std::abs(x) / 100.0}, 45);
        const Vec2 expected = normalize(tilt.degrees()) * std::sin(length(tilt.degrees()) * radiansPerDegree);
        ASSERT_LT(distance(slopeAcceleration(tilt, 1), expected), 1e-15) << x;
        // The board's own normal leans the same way, by the same angle.
        ASSERT_LT(distance(Vec2(tiltRotation(tilt) * Vec3(0, 0, 1)), expected), 1e-15) << x;
    }
}

TEST(Slope, IsLimitedBeforeItIsRounded) {
    EXPECT_EQ(quantiseTilt({30, 40}, 10), (Tilt{600, 800}));
    EXPECT_EQ(quantiseTilt({1e300, 0}, 10), (Tilt{1000, 0}));
    EXPECT_EQ(quantiseTilt({1.004, -1.006}, 10), (Tilt{100, -101}));
    EXPECT_EQ(limitTilt({30000, 0}, 10), (Tilt{1000, 0}));
}

TEST(Rolling, TendsToTheTerminalSpeedWithoutPassingIt) {
    for (const auto& [mass, friction] : {std::pair{1.0, 1.5}, {3.0, 6.0}, {0.001, 1000.0}}) {
        World world =
            sandbox(openRoom(200, 1, {.ballMass = mass, .gravity = 30, .friction = friction}), {1, 0.5});
        const double terminal = mass * 30 * std::sin(10 * radiansPerDegree) / friction;
        for (int tick = 1; tick <= 2400; ++tick) {
            hold(world, {10, 0}, 1);
            const double expected = terminal * (1 - std::pow(1 + friction / mass / 120, -tick));
            ASSERT_NEAR(world.ball().velocity.x, expected, terminal * 1e-12) << tick;
        }
        EXPECT_NEAR(world.ball().velocity.x, terminal, terminal * 1e-11);
    }
}

TEST(Rolling, CoastsOnALevelBoard) {
    World world = sandbox(openRoom(40, 1, {.ballMass = 2, .friction = 1}), {1, 0.5}, {8, 0});
    hold(world, {0, 0}, 120);
    const double kept = std::pow(1 + 0.5 / 120, -120);
    EXPECT_NEAR(world.ball().velocity.x, 8 * kept, 1e-12);
    EXPECT_NEAR(world.ball().position.x, 1 + 8 * 2 * (1 - kept), 1e-11);
}

Vec2 rebounded(Vec2 velocity, Vec2 normal, double restitution, Bounce bounce) {
    const Vec2 into = normal * dot(velocity, normal);
    return bounce == Bounce::slide ? velocity - into * (1 + restitution)
                                   : (velocity - 2.0 * into) * restitution;
}

/// Aims the marble so that it touches at `contact` after 0.104 s, and compares it 0.2 s in.
void expectRebound(Level level, Vec2 contact, Vec2 normal, Vec2 velocity) {
    level.parameters.friction = 0;
    for (const Bounce bounce : {Bounce::slide, Bounce::mirror}) {
        for (const double restitution : {0.0, 0.3, 1.0, 1.5, 2.0}) {
            level.parameters.bounce = bounce;
            level.parameters.restitution = restitution;
            World world = sandbox(level, contact - velocity * 0.104, velocity);
            const std::vector<Event> events = hold(world, {0, 0}, 24);
            const Vec2 out = rebounded(velocity, normal, restitution, bounce);
            EXPECT_LT(distance(world.ball().velocity, out), 1e-11) << restitution;
            EXPECT_LT(distance(world.ball().position, contact + out * 0.096), 1e-11) << restitution;
            ASSERT_EQ(events.size(), 1U);
            EXPECT_NEAR(events[0].speed, -dot(velocity, normal), 1e-11);
        }
    }
}

TEST(Rolling, ReboundsOffTheSideOfAWall) {
    expectRebound(openRoom(8, 8), {3.9, 0.35}, {0, 1}, {3, -4});
}

TEST(Rolling, ReboundsOffTheRoundEndOfAWall) {
    Level level = openRoom(8, 8);
    level.maze.setOpen(doorBetween(level.maze, CellId{27}, CellId{28}), false); // From (4, 3) to (4, 4).
    expectRebound(level, Vec2(4, 4) + Vec2(0.6, 0.8) * 0.35, {0.6, 0.8}, {0.5, -5});
}

TEST(Rolling, ReboundsManyTimesInOneTick) {
    // Across a corridor the centre has 0.3 of room, so its path is a straight line folded up.
    const Parameters lively{.friction = 0, .restitution = 1, .maxSpeed = 500};
    World world = sandbox(openRoom(9, 1, lively), {0.5, 0.5}, {30, 400});
    EXPECT_EQ(hold(world, {0, 0}, 1).size(), 11U);
    EXPECT_NEAR(world.ball().position.y, 0.65 - (0.15 + 400.0 / 120 - 11 * 0.3), 1e-12);
    EXPECT_NEAR(world.ball().position.x, 0.75, 1e-12);
}

TEST(Rolling, SlidesAlongAWallAsFreelyAsInTheOpen) {
    for (const Bounce bounce : {Bounce::slide, Bounce::mirror}) {
        const Parameters parameters{.restitution = 1.5, .bounce = bounce};
        World against = sandbox(openRoom(30, 30, parameters), {1, 0.35});
        World free = sandbox(openRoom(30, 30, parameters), {1, 28});
        EXPECT_TRUE(hold(against, {8, -8}, 400).empty());
        hold(free, {8, -8}, 400);
        EXPECT_NEAR(against.ball().position.x, free.ball().position.x, 1e-9);
    }
}

TEST(Rolling, PinballWallsDoNotTrapTheMarbleAcrossACorridor) {
    World world = sandbox(openRoom(12, 1, {.restitution = 2}), {0.5, 0.5}, {0, 10});
    hold(world, {15, 0}, 240);
    EXPECT_GT(world.ball().position.x, 8);
}

} // namespace
} // namespace roulis
