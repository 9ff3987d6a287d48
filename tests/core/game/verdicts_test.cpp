// The prover's answers, against what playing shows.
#include "core/game/pilot/autopilot.h"
#include "core/game/pilot/proof.h"
#include "core/level/making/scatter.h"
#include "core/level/reach/way.h"
#include "tests/scenes/play.h"
#include "tests/scenes/random_play.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using namespace scenes;

bool isWonByHolding(const Level& level, Vec2 degrees) {
    World world(level);
    hold(world, degrees, 1500);
    return world.phase == Phase::won;
}

bool isProven(const Level& level) {
    const Proof proof = prove(level);
    EXPECT_NE(proof.verdict, Verdict::impossible) << proof.message;
    return proof.isFinished() &&
           playThrough(std::make_shared<Course>(level), proof.inputs).phase == Phase::won;
}

TEST(Verdicts, OddLevelsThatAHeldTiltWinsAreFinished) {
    Level inBumper = openRoom(3, 1);
    inBumper.items = {makeItem(ItemKind::bumper, {0.1, 0.5})};
    Level pushed = openRoom(3, 1, {.gravity = 0});
    pushed.items = {itemWith(ItemKind::bumper, {0.05, 0.5}, {{"radius", 0.1}})};
    pushed.items[0].patrol = {{2, 0}};
    Level startsOnGoal = openRoom(3, 1);
    startsOnGoal.goals = {startsOnGoal.start};
    startsOnGoal.items = {makeItem(ItemKind::hole, {0.5, 0.5})};
    for (const Level& level : {inBumper, pushed, startsOnGoal, openRoom(3, 1, {.ballRadius = 0.4495})}) {
        EXPECT_TRUE(isWonByHolding(level, {15, 0}));
        EXPECT_TRUE(isProven(level));
    }
}

TEST(Verdicts, NoLevelThatRandomInputsWinIsImpossible) {
    int won = 0;
    int proven = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        SCOPED_TRACE(seed);
        const auto course = std::make_shared<const Course>(randomLevel(seed));
        bool wins = isWonByHolding(course->level, {45, 0}) || isWonByHolding(course->level, {-45, 0});
        for (std::uint64_t attempt = 0; attempt < 12 && !wins; ++attempt) {
            World world(course);
            for (RandomHand hand(attempt); world.tick < 1500 && !world.isOver();)
                step(world, hand.next());
            wins = world.phase == Phase::won;
        }
        if (!wins)
            continue;
        ++won;
        proven += isProven(course->level) ? 1 : 0;
        EXPECT_TRUE(doorRoute(course->level).empty() || !solution(course->level).empty());
    }
    EXPECT_GT(won, 100);
    EXPECT_GT(proven, won * 9 / 10);
}

/// With a corner, no held tilt of the prover's own can stand in for its search.
Level rampOverHole(Random& random, bool withCorner) {
    Level level = openRoom(9, 2);
    for (const EdgeId edge : level.graph().edges())
        if (const Vec2 middle = level.graph().segment(edge).middle(); middle.y == 1 && middle.x < 8)
            level.maze.setOpen(edge, false);
    level.goals = {CellId{withCorner ? 14U : 8U}};
    const double ramp = random.between(1.2, 3);
    const double speed = random.between(1.5, 5);
    level.items = {
        itemWith(ItemKind::ramp, {ramp, 0.5}, {{"speed", speed}, {"height", random.between(0.3, 1.5)}}),
        itemWith(ItemKind::hole, {ramp + random.between(0.5, 2.5), 0.5},
                 {{"radius", random.between(0.25, 0.45)}})};
    return level;
}

TEST(Verdicts, ARampOverAHoleIsNearlyAlwaysFinished) {
    int tried = 0;
    int straight = 0;
    int cornered = 0;
    for (std::uint64_t seed = 0; tried < 40; ++seed) {
        Random random(seed);
        Random same(seed);
        if (const Level level = rampOverHole(random, false); isWonByHolding(level, {15, 0})) {
            ++tried;
            straight += isProven(level) ? 1 : 0;
            cornered += isProven(rampOverHole(same, true)) ? 1 : 0;
        }
    }
    EXPECT_GE(straight, 38);
    EXPECT_GE(cornered, 38);
}

TEST(Verdicts, TheAutopilotsExcerptsOfACrowdedWorldGiveTheTrueRun) {
    Level level = generated({.width = 36, .height = 36, .braid = 0.1});
    scatterItems(level, {0, 1, 1, 1, 1, 1, 1});
    ASSERT_GT(level.items.size(), 110U);
    const auto course = std::make_shared<const Course>(level);
    Autopilot pilot(course, Autopilot::Style::tidy, nullptr);
    ASSERT_TRUE(pilot.fly(DistanceField(course->items, {}), 1'000'000));
    EXPECT_EQ(hashWorld(pilot.world()), hashWorld(playThrough(course, pilot.inputs())));
}

} // namespace
} // namespace roulis
