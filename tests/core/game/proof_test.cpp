#include "core/game/autopilot.h"
#include "core/game/medals.h"
#include "core/level/scatter.h"
#include "core/maze/routes.h"
#include "core/maze/tilings/tilings.h"
#include "tests/scenes/play.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using namespace scenes;
using testing::HasSubstr;

/// Takes nothing on the proof's word: plays its inputs, and watches the hand.
void expectFinished(const Level& level) {
    const Proof proof = prove(level);
    ASSERT_TRUE(proof.isFinished()) << proof.message;
    World world(level);
    for (const Input& input : proof.inputs) {
        ASSERT_FALSE(world.isOver());
        ASSERT_LE(distance(input.tilt.degrees(), world.player().tilt.degrees()), handDegreesPerSecond / 120);
        step(world, input);
    }
    EXPECT_EQ(world.phase, Phase::won);
    EXPECT_EQ(world.player().falls, 0);
}

TEST(Autopilot, FinishesEveryTilingWithAndWithoutItems) {
    for (const Tiling& tiling : tilings()) {
        for (std::uint64_t seed = 0; seed < 2; ++seed) {
            SCOPED_TRACE(fmt::format("{} {}", tiling.name, seed));
            Level level = generated({.tiling = std::string(tiling.name), .seed = seed});
            expectFinished(level);
            scatterItems(level, {seed, 1, 1, 1, 1, 1, 1});
            expectFinished(level);
        }
    }
}

TEST(Autopilot, CopesWithOtherConstants) {
    for (const Parameters& parameters :
         {Parameters{.ballRadius = 0.44}, Parameters{.ballRadius = 0.02, .wallThickness = 0.001},
          Parameters{.ballMass = 50}, Parameters{.gravity = 10000, .maxTiltDegrees = 45},
          Parameters{.gravity = 1, .timePace = 100},
          Parameters{.friction = 0, .restitution = 2, .bounce = Bounce::mirror},
          Parameters{.maxSpeed = 0.5, .timePace = 5}})
        expectFinished(generated({.width = 5, .height = 5}, parameters));
}

TEST(Autopilot, FinishesALongRouteOnALargeBoard) {
    expectFinished(generated({.width = 50, .height = 50}));
}

TEST(Autopilot, TakesTheLongWayRoundAHole) {
    Level level = openRoom(5, 3);
    level.goals = {CellId{4}};
    for (const double y : {0.5, 1.0, 1.5, 2.0})
        level.items.push_back(makeItem(ItemKind::hole, {2.5, y}));
    expectFinished(level);
}

TEST(Autopilot, WaitsInASidePassageForABumperToPass) {
    Level level = openRoom(8, 2, {.timePace = 5});
    level.goals = {CellId{7}};
    for (const EdgeId edge : level.graph().edges())
        if (const Vec2 middle = level.graph().segment(edge).middle(); middle.y >= 1 && middle != Vec2(3.5, 1))
            level.maze.setOpen(edge, false);
    level.items = {makeItem(ItemKind::bumper, {6.5, 0.5})};
    level.items[0].patrol = {{-5, 0}};
    expectFinished(level);
}

TEST(Autopilot, FetchesTheTimeThatItNeeds) {
    Level level = openRoom(30, 4);
    level.goals = {CellId{29}};
    level.times.limit = 3;
    level.items = {makeItem(ItemKind::time, {2.5, 3.5})};
    expectFinished(level);
}

TEST(Proof, NamesTheItemThatBlocksTheWay) {
    for (const auto& [kind, y] :
         {std::pair{ItemKind::hole, 0.5}, {ItemKind::hole, 0.64}, {ItemKind::bumper, 0.8}}) {
        Level level = openRoom(9, 1);
        level.items = {makeItem(ItemKind::hole, {2.5, 0.9}), makeItem(kind, {4.3, y})};
        const Proof proof = prove(level);
        EXPECT_EQ(proof.verdict, Verdict::impossible);
        EXPECT_THAT(proof.message, HasSubstr(fmt::format("{} at (4.3, {})", itemType(kind).name, y)));
        EXPECT_EQ(proof.place, Vec2(4.3, y));
    }
}

TEST(Proof, TellsAChainOfHolesFromOneWithAGap) {
    Level level = openRoom(6, 4);
    for (int hole = 0; hole < 7; ++hole)
        level.items.push_back(makeItem(ItemKind::hole, {2 + hole * 0.2, 0.5 + hole * 0.5}));
    EXPECT_EQ(prove(level).verdict, Verdict::impossible);
    level.items.erase(level.items.begin() + 3);
    expectFinished(level);
}

TEST(Proof, IsImpossibleWithNoRouteOrTooBigAMarbleOrTooLittleTime) {
    Level level = openRoom(60, 1);
    level.times.limit = 5;
    EXPECT_EQ(prove(level).verdict, Verdict::impossible);
    EXPECT_THAT(prove(level).message, HasSubstr("top speed"));
    level.parameters.ballRadius = 0.46;
    EXPECT_THAT(prove(level).message, HasSubstr("too big for the start, cell 0 at (0.5, 0.5)"));
    level.maze.setOpen(doorBetween(level.maze, CellId{3}, CellId{4}), false);
    EXPECT_THAT(prove(level).message, HasSubstr("no route"));
}

/// Holding the full tilt from the first tick is quicker than any hand.
Level onlyForAFullTilt() {
    Level level = openRoom(10, 1);
    World world(level);
    hold(world, {15, 0}, 1000);
    level.times.limit = world.seconds();
    return level;
}

TEST(Proof, IsUnknownWhenTheAutopilotIsMerelyTooSlow) {
    const Proof proof = prove(onlyForAFullTilt());
    EXPECT_EQ(proof.verdict, Verdict::unknown);
    EXPECT_THAT(proof.message, HasSubstr("The autopilot needs"));
}

TEST(Proof, AcceptsTheDesignersRunOnlyWhileItWins) {
    Level level = onlyForAFullTilt();
    EXPECT_THAT(errorOf(attachProof(level, std::vector(1000, Input{{1400, 0}}))),
                HasSubstr("does not reach"));
    must(attachProof(level, std::vector(1000, Input{{1500, 0}})));
    const Proof proof = prove(level);
    EXPECT_TRUE(proof.isFinished() && proof.byDesigner);
    EXPECT_EQ(proof.seconds(), *level.times.limit);
    level.parameters.friction += 0.1;
    EXPECT_THAT(prove(level).message, HasSubstr("no longer finishes"));
    EXPECT_FALSE(prove(level).isFinished());
}

TEST(Proof, IsUnknownOnceCancelled) {
    Progress progress;
    progress.cancel();
    EXPECT_EQ(prove(generated({}), &progress).verdict, Verdict::unknown);
}

TEST(Medals, LieBetweenTheAutopilotAndTheLimit) {
    for (const double pace : {0.45, 1.1, 10.0}) {
        const Level level = generated({}, {.timePace = pace});
        const Proof proof = prove(level);
        const MedalTimes times = medalTimes(level, proof);
        EXPECT_LT(proof.seconds(), times.gold);
        EXPECT_LT(times.gold, times.silver);
        EXPECT_LT(times.silver, times.bronze);
        EXPECT_LT(times.bronze, timeLimitSeconds(level));
    }
}

TEST(Medals, GiveWayToTheDesignersTimes) {
    Level level = generated({});
    level.times.silver = 4;
    const MedalTimes times = medalTimes(level, prove(level));
    EXPECT_EQ(times.gold, 4);
    EXPECT_EQ(times.silver, 4);
    EXPECT_GT(times.bronze, 10);
    EXPECT_EQ(medalFor({1.1, 2, 3}, 132), Medal::gold);
    EXPECT_EQ(medalFor({1.1, 2, 3}, 133), Medal::silver);
    EXPECT_EQ(medalFor({1.1, 2, 3}, 361), Medal::none);
    EXPECT_EQ(medalFor(medalTimes(generated({}), Proof{}), 1), Medal::none);
}

} // namespace
} // namespace roulis
