// A floor that is bent, and edges that the marble can roll off.
#include "core/game/pilot/proof.h"
#include "core/game/pilot/race_driver.h"
#include "core/level/files/level_json.h"
#include "core/level/model/floor_relief.h"
#include "core/level/model/level_hash.h"
#include "core/level/reach/checks.h"
#include "core/math/portable.h"
#include "tests/scenes/play.h"
#include "tests/scenes/random_play.h"
#include "tests/scenes/sketches.h"
#include "tests/scenes/uneven_levels.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

Level roomWithRelief(const Item& item, const Parameters& parameters = {}) {
    Level level = scenes::openRoom(10, 10, parameters);
    level.items = {item};
    return level;
}

/// One cell wide, and open all along its north side.
Level ledgeOf(int cells, const Parameters& parameters = {}) {
    Level level = scenes::openRoom(cells, 1, parameters);
    for (int cell = 0; cell < cells; ++cell)
        level.openEdges = level.openEdges.with({cell + 0.5, 1}, true);
    return level;
}

TEST(Relief, ABowlSwingsAMarbleOfAnyMassWithThePeriodOfItsCurvature) {
    // Near its middle the height is -d + 2 d r² / R², so the marble swings at root (4 g d) / R.
    const double period = 2 * pi * 1.5 / std::sqrt(4 * 36 * 0.15);
    for (const double mass : {0.5, 4.0}) {
        World world = scenes::sandbox(
            roomWithRelief(makeItem(ItemKind::bowl, {5, 5}), {.ballMass = mass, .friction = 0}), {5.02, 5});
        std::vector<double> turns;
        while (turns.size() < 11 && world.seconds() < 60) {
            const double before = world.ball().velocity.x;
            step(world, Input{});
            if (before > 0 && world.ball().velocity.x <= 0)
                turns.push_back(world.seconds());
        }
        ASSERT_EQ(turns.size(), 11U);
        EXPECT_NEAR((turns.back() - turns.front()) / 10, period, 0.002);
    }
}

TEST(Relief, AMarbleGainsTheSpeedOfTheHeightThatItLoses) {
    World hump =
        scenes::sandbox(roomWithRelief(makeItem(ItemKind::hump, {3, 5}), {.friction = 0}), {3.01, 5});
    while (hump.ball().position.x < 5 && hump.seconds() < 10)
        step(hump, Input{});
    EXPECT_NEAR(hump.ball().velocity.x, std::sqrt(2 * 36 * 0.15), 0.02);

    const Item slope = scenes::itemWith(ItemKind::slope, {5, 5}, {{"heading", 90}});
    World down = scenes::sandbox(roomWithRelief(slope, {.friction = 0}), {5.9, 4.02});
    while (down.ball().position.y < 6 && down.seconds() < 10)
        step(down, Input{});
    EXPECT_NEAR(down.ball().velocity.y, std::sqrt(2 * 36 * 0.2), 0.03);
    EXPECT_NEAR(down.ball().position.x, 5.9, 1e-9);
}

TEST(Relief, HasTheGradientOfItsHeightAndNoStepAtASeam) {
    constexpr double nudge = 1e-6;
    for (std::uint64_t seed = 0; seed < 15; ++seed) {
        const Level level = scenes::unevenLevel(seed);
        const CellGraph& graph = level.graph();
        const FloorRelief relief(level);
        for (const EdgeId edge : graph.edges()) {
            const Vec2 middle = graph.segment(edge).middle();
            const Vec2 point = glm::mix(middle, graph.anchor(graph.edge(edge).left), 0.3);
            for (const Vec2 way : {Vec2(1, 0), Vec2(0, 1)})
                ASSERT_NEAR((relief.at(point + way * nudge).height - reliefAt(level, point).height) / nudge,
                            dot(relief.at(point).gradient, way), 1e-4);
            ASSERT_NEAR(relief.at(graph.carry(graph.edge(edge).left, edge)(middle)).height,
                        relief.at(middle).height, 1e-9);
        }
    }
}

TEST(Relief, CanWinALevelThatCannotBeTilted) {
    Level level = scenes::openRoom(3, 1, {.friction = 0.2, .maxTiltDegrees = 0});
    level.times.limit = 2;
    EXPECT_EQ(prove(level).verdict, Verdict::impossible);
    level.items = {scenes::itemWith(ItemKind::slope, {1.5, 0.5}, {{"length", 3}, {"height", 0.4}})};
    EXPECT_TRUE(prove(level).isFinished());
}

TEST(OpenEdge, LetsTheMarbleFallAndReturn) {
    World world = scenes::sandbox(ledgeOf(4), {1.5, 0.5});
    while (world.player().falls == 0 && world.seconds() < 3)
        step(world, Input{quantiseTilt({0, 5}, 15)});
    const Vec3 lost = world.get<Transform>(world.marble).local.position;
    EXPECT_GT(lost.y, 1.3);
    EXPECT_LT(lost.z, -0.3);
    EXPECT_EQ(scenes::only(Event::Kind::returned, scenes::hold(world, {0, -5}, 240)).size(), 1U);
    EXPECT_EQ(world.player().falls, 1);
    EXPECT_NEAR(world.ball().position.y, 0.35, 1e-6); // The other side still has its wall.
}

TEST(OpenEdge, DropsTheMarbleIntoTheSea) {
    World world = scenes::sandbox(ledgeOf(4, {.scene = Scene::sea}), {1.5, 0.5});
    EXPECT_FALSE(scenes::only(Event::Kind::splashed, scenes::hold(world, {0, 15}, 360)).empty());
}

TEST(OpenEdge, OfABridgeDropsTheMarbleOnTheGround) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        Level level = scenes::generated(scenes::sheetRecipe("weave", seed));
        const WeaveBridge bridge = level.graph().sheets().bridges.at(0);
        for (const Border border : level.graph().borders(bridge.deck))
            if (border.across == outside)
                level.openEdges = level.openEdges.with(level.graph().segment(border.edge).middle(), true);
        level.start = bridge.deck;
        World world(level, {.sandbox = true});
        const std::vector<Event> events = scenes::hold(world, leftOf(bridge.axis) * 5.0, 300);
        ASSERT_EQ(scenes::only(Event::Kind::landed, events).size(), 1U) << seed;
        EXPECT_FALSE(isDeck(level.graph(), world.ball().cell));
        EXPECT_EQ(world.player().falls, 0);
    }
}

TEST(OpenEdge, IsTheOnlyWayOffAnyBoard) {
    int falls = 0;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Level level = scenes::unevenLevel(seed);
        if (Random random(seed); seed >= 20) {
            level = scenes::must(levelFromSketch(scenes::randomSketch(seed)));
            scenes::openSomeEdges(level, 0.3, random);
        }
        World world(level, {.sandbox = true});
        scenes::RandomHand hand(seed);
        for (int tick = 0; tick < 2400; ++tick) {
            step(world, hand.next());
            const Ball& ball = world.ball();
            const Vec2 within = glm::mix(ball.position, level.graph().anchor(ball.cell), 1e-6);
            ASSERT_TRUE(!SeatView(world).isRolling() || level.graph().contains(ball.cell, within))
                << seed << " " << tick;
        }
        falls += world.player().falls;
    }
    EXPECT_GT(falls, 30);
}

TEST(OpenEdge, LeavesRoomThatAWallWouldNot) {
    Level level = ledgeOf(5);
    level.times.limit = 60;
    level.items = {scenes::itemWith(ItemKind::hole, {2.5, 0.3}, {{"radius", 0.4}})};
    EXPECT_TRUE(prove(level).isFinished());
    level.openEdges = {};
    EXPECT_EQ(prove(level).verdict, Verdict::impossible);
}

TEST(UnevenLevels, AreFinishedByTheAutopilotAndByBots) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Level level = scenes::unevenLevel(seed);
        const Proof proof = prove(level);
        EXPECT_TRUE(proof.isFinished()) << seed;
        level.times.limit = 200;
        const auto course = std::make_shared<const Course>(level);
        Race race(course, RaceKind::ghosts, 1);
        RaceDriver driver(std::make_shared<const RouteGuide>(course), seed);
        while (!race.isOver(0))
            race.step(std::array{driver.steer(race, 0)});
        EXPECT_EQ(race.seat(0).phase(), Phase::won) << seed;
        EXPECT_EQ(race.seat(0).player().falls, 0) << seed;
    }
}

TEST(UnevenLevels, KeepTheirFileAndChangeTheirHash) {
    Level level = scenes::unevenLevel(4);
    EXPECT_EQ(scenes::must(parseLevel(levelJson(level))), level);
    EXPECT_THAT(checkLevel(level), testing::IsEmpty());

    level = ledgeOf(2);
    EXPECT_EQ(oldestFormatFor(level), 2);
    EXPECT_NE(levelHash(level), levelHash(scenes::openRoom(2, 1)));
    level.openEdges = level.openEdges.with({0.5, 1}, false).with({1.5, 1}, false);
    EXPECT_EQ(levelJson(level), levelJson(scenes::openRoom(2, 1)));

    level = scenes::must(parseLevel(R"({"open_edges": [[0.51, 0], [1, 0.5]],)" + levelJson(level).substr(1)));
    EXPECT_EQ(Walls(level).brinks().size(), 1U);
    ASSERT_EQ(checkLevel(level).size(), 1U);
    EXPECT_THAT(checkLevel(level)[0].message, testing::HasSubstr("(1, 0.5)"));
}

} // namespace
} // namespace roulis
