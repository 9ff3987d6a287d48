#include "core/game/pilot/autopilot.h"
#include "core/game/records/medals.h"
#include "core/game/world/shown_time.h"
#include "core/level/making/scatter.h"
#include "core/level/reach/checks.h"
#include "core/level/reach/way.h"
#include "core/math/random.h"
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
    EXPECT_THAT(proof.message, HasSubstr(fmt::format("finishes in {:.2f} s", shownSeconds(world.tick))));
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

/// Whether a marble's centre can get from the start into the goal, on a fine grid and with room to spare.
bool bruteForceFindsAWay(const Level& level) {
    constexpr int side = 150;
    const auto isFree = [&](Vec2 point) {
        const bool inRoom = std::min({point.x, point.y, 3 - point.x, 3 - point.y}) > 0.37;
        return inRoom && std::ranges::none_of(level.items, [&](const Item& item) {
                   return distance(item.position, point) <
                          item.radius + (item.kind == ItemKind::bumper ? 0.32 : 0.02);
               });
    };
    std::vector<bool> seen(side * side);
    for (std::vector<glm::ivec2> open{{25, 25}}; !open.empty();) {
        const glm::ivec2 at = open.back();
        open.pop_back();
        if (!isFree(Vec2(at) * 0.02) || seen[at.y * side + at.x])
            continue;
        if (at.x > 100 && at.y > 100)
            return true;
        seen[at.y * side + at.x] = true;
        open.insert(open.end(), {{at.x + 1, at.y}, {at.x - 1, at.y}, {at.x, at.y + 1}, {at.x, at.y - 1}});
    }
    return false;
}

TEST(Proof, NeverCallsALevelImpossibleThatHasAWayThrough) {
    Random random(1);
    int blocked = 0;
    for (int trial = 0; trial < 300; ++trial) {
        Level level = openRoom(3, 3);
        for (int count = 0; count < 9; ++count)
            level.items.push_back(makeItem(count % 2 == 0 ? ItemKind::hole : ItemKind::bumper,
                                           {random.between(1, 3), random.between(0, 3)}));
        const std::vector<Problem> problems = checkLevel(level);
        if (problems.empty() || problems[0].severity != Severity::error)
            continue;
        ++blocked;
        EXPECT_FALSE(bruteForceFindsAWay(level)) << trial;
    }
    EXPECT_GT(blocked, 20);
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
