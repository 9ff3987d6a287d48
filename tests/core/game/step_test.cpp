#include "tests/scenes/play.h"

#include <gtest/gtest.h>

namespace roulis {
namespace {

using namespace scenes;
using enum Event::Kind;

TEST(Step, CountsDownWithTheMarbleHeldThenPlaysToAWin) {
    World world(openRoom(4, 1), {.countdownTicks = 10});
    EXPECT_TRUE(hold(world, {15, 0}, 9).empty());
    EXPECT_EQ(world.phase, Phase::ready);
    EXPECT_EQ(only(started, hold(world, {15, 0}, 1)).size(), 1U);
    EXPECT_EQ(world.phase, Phase::playing);
    EXPECT_EQ(world.tick, 0);
    EXPECT_EQ(world.ball().position, Vec2(0.5, 0.5));

    EXPECT_EQ(only(won, hold(world, {15, 0}, 300)).size(), 1U);
    EXPECT_EQ(world.phase, Phase::won);
    EXPECT_NEAR(world.ball().position.x, 3, 1e-12);
    const std::uint64_t finish = hashWorld(world);
    EXPECT_TRUE(hold(world, {-15, 0}, 10).empty());
    EXPECT_EQ(hashWorld(world), finish);
}

TEST(Step, RunsOutOfTimeAtThePaceTimesTheRouteOrAtTheSetLimit) {
    Level level = openRoom(11, 1, {.timePace = 0.7});
    const auto ticksAllowed = [&] {
        World world(level);
        EXPECT_EQ(only(outOfTime, hold(world, {0, 0}, 2000)).size(), 1U);
        EXPECT_EQ(world.phase, Phase::outOfTime);
        return world.tick;
    };
    EXPECT_EQ(ticksAllowed(), 840);
    level.parameters.timePace = 0.01;
    EXPECT_EQ(ticksAllowed(), 600);
    level.times.limit = 1.5;
    EXPECT_EQ(ticksAllowed(), 180);
}

TEST(Step, ASandboxIgnoresGoalAndClock) {
    World world(openRoom(3, 1), {.sandbox = true});
    hold(world, {15, 0}, 1000);
    EXPECT_EQ(world.phase, Phase::playing);
    EXPECT_NEAR(world.ball().position.x, 2.65, 1e-9);
}

TEST(Step, AFastMarbleNeverSkipsTheGoal) {
    Level level = openRoom(40, 1, {.friction = 0, .maxSpeed = 500});
    level.goals = {CellId{17}};
    for (int speed = 131; speed <= 500; speed += 10) {
        World world(level);
        placeMarble(world, {{0.5, 0.5}, {speed, 0}, level.start});
        hold(world, {0, 0}, 20);
        EXPECT_EQ(world.phase, Phase::won);
        EXPECT_EQ(world.tick, static_cast<int>(std::ceil(16.5 * 120 / speed))) << speed;
    }
}

TEST(Step, ACopyGoesOnAlikeAndLeavesTheOriginalAlone) {
    World world(generated({}));
    hold(world, {9, 4}, 100);
    const World saved = world;
    hold(world, {-3, 12}, 100);
    const std::uint64_t first = hashWorld(world);
    EXPECT_NE(hashWorld(saved), first);
    world = saved;
    hold(world, {-3, 12}, 100);
    EXPECT_EQ(hashWorld(world), first);
}

TEST(Step, TheMarbleRidesOnTheTiltedBoard) {
    World world = sandbox(openRoom(4, 4), {3.65, 2});
    hold(world, {10, 0}, 5);
    const double slope = 10 * std::acos(-1) / 180;
    EXPECT_NEAR(worldPose(world, world.marble).position.z, 0.3 * std::cos(slope) - 1.65 * std::sin(slope),
                1e-12);
}

TEST(Step, AnInputSteeperThanTheLimitGainsNothing) {
    World honest(openRoom(9, 1));
    World cheat = honest;
    step(honest, Input{{1500, 0}});
    step(cheat, Input{{32000, 0}});
    EXPECT_EQ(hashWorld(cheat), hashWorld(honest));
}

} // namespace
} // namespace roulis
