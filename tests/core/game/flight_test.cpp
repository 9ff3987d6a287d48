#include "core/game/pilot/proof.h"
#include "core/game/records/replay_file.h"
#include "core/game/world/afloat.h"
#include "core/level/files/level_json.h"
#include "core/level/model/level_hash.h"
#include "core/level/model/mesh.h"
#include "core/level/reach/checks.h"
#include "core/math/portable.h"
#include "core/math/random.h"
#include "core/maze/tilings/tilings.h"
#include "core/physics/raft/hull.h"
#include "tests/scenes/play.h"

#include <gtest/gtest.h>

namespace roulis {
namespace {

using namespace scenes;
using enum Event::Kind;

constexpr Input hop{.hop = true};

Vec3 centreOf(const World& world) {
    return world.get<Transform>(world.marble).local.position;
}

void shut(Level& level, std::uint32_t cell, std::uint32_t beside) {
    for (const Border border : level.graph().borders(CellId{cell}))
        if (border.across == CellId{beside})
            level.maze.setOpen(border.edge, false);
}

/// Seven cells in a row, with a wall at x = 3.
Level splitCorridor(const Parameters& parameters = {}) {
    Level level = openRoom(7, 1, parameters);
    shut(level, 2, 3);
    return level;
}

/// The marble has just hopped from this place.
World hopping(Level level, Vec2 position, Vec2 velocity, double height = 0.9) {
    level.items.push_back(makeItem(ItemKind::hop, position));
    level.items.back().amount = height;
    World world = sandbox(std::move(level), position, velocity);
    step(world, hop);
    return world;
}

std::vector<Event> comeDown(World& world) {
    std::vector<Event> events;
    while (!isRolling(world, world.marble) && world.tick < 5000)
        std::ranges::copy(hold(world, {0, 0}, 1), std::back_inserter(events));
    return events;
}

TEST(Hop, NeedsTheBonusRisesToItsHeightAndTheBonusComesBack) {
    Level level = openRoom(7, 3);
    level.items = {makeItem(ItemKind::hop, {3.5, 1.5})};
    World world = sandbox(level, {1.5, 1.5});
    step(world, hop);
    EXPECT_TRUE(isRolling(world, world.marble));

    placeMarble(world, {{3.5, 1.5}, {3, 0}, CellId{10}});
    step(world, hop);
    EXPECT_EQ(only(hopped, world.events).size(), 1U);
    double highest = 0;
    int ticks = 0;
    for (; !isRolling(world, world.marble); ++ticks) {
        step(world, Input{});
        highest = std::max(highest, centreOf(world).z - 0.3);
    }
    EXPECT_NEAR(highest, 0.9, 0.04);
    EXPECT_NEAR(ticks * tickSeconds, 2 * std::sqrt(2 * 0.9 / 36), 2 * tickSeconds);
    EXPECT_NEAR(world.ball().velocity.x, 3, 0.05);
    EXPECT_FALSE(itemStates(world)[0].present);
    EXPECT_EQ(only(effectEnded, hold(world, {0, 0}, 6 * ticksPerSecond)).size(), 1U);
    EXPECT_TRUE(itemStates(world)[0].present);
}

TEST(Hop, ClearsAWallOrBouncesOffItsTopOrItsSide) {
    World clear = hopping(splitCorridor(), {2.3, 0.5}, {3, 0});
    EXPECT_TRUE(only(bounced, comeDown(clear)).empty());
    EXPECT_EQ(clear.ball().cell, CellId{3});

    World skips = hopping(splitCorridor(), {2.2, 0.5}, {2.05, 0});
    const std::vector<Event> bounces = only(bounced, comeDown(skips));
    ASSERT_FALSE(bounces.empty());
    EXPECT_NEAR(bounces[0].position.x, 3, 0.05);
    EXPECT_NEAR(bounces[0].speed, std::sqrt(2 * 36 * 0.45), 0.3);
    EXPECT_EQ(skips.ball().cell, CellId{3});

    World low = hopping(splitCorridor(), {2.5, 0.5}, {3, 0}, 0.1);
    EXPECT_EQ(only(bounced, comeDown(low)).size(), 1U);
    EXPECT_EQ(low.ball().cell, CellId{2});
}

TEST(Hop, AtTopSpeedNeverPassesThroughAWallOrTheDeck) {
    Random random(1);
    int landings = 0;
    for (int trial = 0; trial < 160; ++trial) {
        // It is watched until its spin has taken it halfway up the walls, so to change sides is to go through
        // one.
        const Parameters parameters{.ballRadius = random.between(0.02, 0.3),
                                    .wallThickness = random.pick(std::array{0.001, 0.1}),
                                    .wallHeight = 10,
                                    .friction = 0,
                                    .restitution = random.pick(std::array{0.3, 1.0, 2.0}),
                                    .maxSpeed = 500,
                                    .scene = trial % 4 == 0 ? Scene::sea : Scene::table};
        Level level = generated(
            {.tiling = std::string(tilings()[trial % tilings().size()].name), .width = 4, .height = 4},
            parameters);
        for (const Border border : level.graph().borders(level.start))
            level.maze.setOpen(border.edge, false);
        const Vec2 start = level.graph().anchor(level.start);
        World world = hopping(level, start, portable::direction(random.between(0, 7)) * 500.0, 0.3);
        for (int tick = 0; tick < 120 && centreOf(world).z < 5; ++tick) {
            step(world, hop);
            landings += static_cast<int>(only(landed, world.events).size());
            ASSERT_TRUE(level.graph().contains(level.start, centreOf(world))) << trial << " at " << tick;
            ASSERT_GT(centreOf(world).z, parameters.ballRadius - 1e-8) << trial;
            ASSERT_TRUE(roomToWalls(world) > -0.005) << trial;
        }
    }
    EXPECT_GT(landings, 160);
}

TEST(Hop, WildPlayNeverEntersAWallAndAlwaysComesBackToTheFloor) {
    Random random(2);
    int falls = 0;
    for (int trial = 0; trial < 32; ++trial) {
        const Parameters parameters{.wallHeight = random.pick(std::array{0.05, 0.45, 0.8}),
                                    .scene = trial % 2 == 0 ? Scene::sea : Scene::table,
                                    .windMetresPerSecond = 15};
        Level level = generated({.tiling = std::string(tilings()[trial / 2].name), .width = 5, .height = 5},
                                parameters);
        level.items = {makeItem(ItemKind::hop, level.graph().anchor(level.start))};
        level.items[0].seconds = 600;
        World world(level, {.sandbox = true});
        Input input;
        for (int tick = 0, away = 0; tick < 1800; ++tick) {
            if (tick % 40 == 0)
                input = {quantiseTilt(portable::direction(random.between(0, 7)) * 15.0, 15),
                         random.below(2) == 0};
            step(world, input);
            away = isRolling(world, world.marble) ? 0 : away + 1;
            ASSERT_LT(away, 9 * ticksPerSecond);
            if (world.has<Overboard>(world.marble) || centreOf(world).z < 0)
                continue;
            const Vec2 fromWall(roomToWalls(world) + 0.3, centreOf(world).z - parameters.wallHeight);
            ASSERT_GT(length(glm::max(fromWall, 0.0)), 0.3 - 0.005) << trial << " at " << tick;
            ASSERT_TRUE(away > 0 || level.graph().contains(world.ball().cell, world.ball().position));
        }
        falls += world.player().falls;
    }
    EXPECT_GT(falls, 16);
}

TEST(Hop, AMarbleThatPerchesOrIsShutInIsSentBack) {
    Level thick = splitCorridor({.wallThickness = 0.3});
    World perched = hopping(thick, {2.5, 0.5}, {0, 0});
    perched.get<Airborne>(perched.marble).body.pose.position = {3, 0.5, 1};
    EXPECT_EQ(only(returned, comeDown(perched)).size(), 1U);
    EXPECT_LT(perched.seconds(), 5);

    Level sealed = splitCorridor();
    shut(sealed, 3, 4);
    sealed.items = {makeItem(ItemKind::checkpoint, {3.5, 0.5})};
    World world = hopping(sealed, {2.3, 0.5}, {2.8, 0});
    EXPECT_TRUE(only(fell, hold(world, {0, 0}, 5 * ticksPerSecond)).empty());
    EXPECT_EQ(world.ball().cell, CellId{3});
    EXPECT_EQ(only(returned, hold(world, {0, 0}, 2 * ticksPerSecond)).size(), 1U);
    EXPECT_EQ(world.ball().position, Vec2(0.5, 0.5));
}

TEST(Hop, JumpsAHoleDropsIntoOneThatItLandsOnAndWinsOnlyOnLanding) {
    Level level = openRoom(7, 1);
    level.items = {makeItem(ItemKind::hole, {2.5, 0.5})};
    World over = hopping(level, {1.9, 0.5}, {3, 0});
    EXPECT_TRUE(only(fell, hold(over, {0, 0}, 100)).empty());
    World into = hopping(level, {1.2, 0.5}, {3, 0});
    for (int tick = 0; tick < 70; ++tick)
        step(into, hop);
    EXPECT_EQ(into.player().falls, 1);

    World winner = hopping(level, {5.4, 0.5}, {2.5, 0});
    winner.rules.sandbox = false;
    EXPECT_EQ(only(won, comeDown(winner)).size(), 1U);
    EXPECT_GT(winner.ball().position.x, 6.4);
}

TEST(Hop, MeetsPropsBumpersAndTheMast) {
    Level level = openRoom(7, 1);
    const Mesh board{{{.positions = {{0, -9, -1}, {0, 9, -1}, {0, 0, 9}}, .triangles = {{0, 1, 2}}}}};
    level.props = {
        {.mesh = std::make_shared<Mesh>(board), .position = {3, 0.5, 0}, .rotationDegrees = {0, 0, 180}}};
    World atProp = hopping(level, {2, 0.5}, {4, 0});
    EXPECT_NEAR(only(bounced, comeDown(atProp)).at(0).position.x, 2.7, 1e-9);

    level.props.clear();
    level.items = {makeItem(ItemKind::bumper, {3.3, 0.5})};
    World onBumper = hopping(level, {2, 0.5}, {3, 0});
    EXPECT_FALSE(only(bumped, comeDown(onBumper)).empty());

    const Level raft = openRoom(8, 8, {.scene = Scene::sea, .windMetresPerSecond = 0});
    const Hull hull = hullOf(raft);
    World atMast = hopping(raft, {4, 6.5}, {0, 10}, 1.5);
    EXPECT_NEAR(only(bounced, comeDown(atMast)).at(0).position.y, 4 + hull.mastFoot.y - hull.mastRadius - 0.3,
                0.02);
}

TEST(Overboard, ItSplashesFloatsOrSinksByItsMassAndReturnsToTheCheckpoint) {
    for (const double mass : {0.3, 1.0}) {
        Level level =
            openRoom(8, 8, {.ballMass = mass, .friction = 0, .scene = Scene::sea, .windMetresPerSecond = 0});
        level.items = {makeItem(ItemKind::checkpoint, {6.5, 4.5})};
        World world = hopping(level, {6.5, 4.5}, {9, 0}, 1.5);
        while (!world.has<Overboard>(world.marble) && world.tick < 300)
            step(world, Input{});
        ASSERT_EQ(only(splashed, world.events).size(), 1U);
        Vec3 last{0};
        for (; world.has<Overboard>(world.marble); step(world, Input{}))
            last = worldPose(world, world.marble).position;
        EXPECT_NEAR(last.z, mass < 0.41 ? 0 : oceanOf(level).terrain.height(last) + 0.3,
                    mass < 0.41 ? 0.5 : 0.01);
        EXPECT_EQ(world.ball().position, Vec2(6.5, 4.5));
        EXPECT_EQ(world.player().falls, 1);
    }
    World table = hopping(openRoom(8, 8), {6.5, 4.5}, {9, 0}, 1.5);
    EXPECT_EQ(only(returned, comeDown(table)).size(), 1U);
}

TEST(Ramp, ThrowsOnlyAMarbleThatRollsItsWay) {
    Level level = splitCorridor();
    level.items = {makeItem(ItemKind::ramp, {2.5, 0.5})};
    World along = sandbox(level, {2, 0.5}, {1.5, 0});
    const std::vector<Event> events = hold(along, {0, 0}, 120);
    EXPECT_NEAR(only(launched, events).at(0).position.x, 2.25, 1e-9);
    EXPECT_NEAR(only(landed, events).at(0).position.x, 2.25 + 3 * 2 * std::sqrt(2 * 0.9 / 36), 0.04);
    World against = sandbox(level, {2.6, 0.5}, {-1.5, 0});
    EXPECT_TRUE(hold(against, {0, 0}, 120).empty());
}

TEST(Leaps, TheAutopilotProvesLevelsThatNeedThemAndTheReplaysKeepTheHops) {
    for (const Scene scene : {Scene::table, Scene::sea}) {
        for (const ItemKind kind : {ItemKind::hop, ItemKind::ramp}) {
            Level level = splitCorridor({.scene = scene});
            EXPECT_EQ(prove(level).verdict, Verdict::impossible);
            level.items = {makeItem(kind, {4.5, 0.5})};
            EXPECT_EQ(prove(level).verdict, Verdict::impossible) << "it is out of reach";
            level.items[0].position.x = 2.5;
            EXPECT_TRUE(checkLevel(level).empty());
            const Proof proof = prove(level);
            ASSERT_TRUE(proof.isFinished()) << proof.message;
            const Replay replay = must(parseReplay(replayText(makeReplay(level, proof.inputs, {}))));
            EXPECT_EQ(replay.inputs, proof.inputs);
            EXPECT_EQ(must(verifyReplay(replay)).phase, Phase::won);
        }
    }
}

TEST(Leaps, NothingThatAHopMayGetRoundIsCalledImpossible) {
    Level holed = openRoom(7, 1);
    holed.items = {makeItem(ItemKind::hole, {3.5, 0.5}), makeItem(ItemKind::hop, {1.5, 0.5})};
    EXPECT_TRUE(prove(holed).isFinished());

    // The way round takes far longer than the limit.
    Level hairpin = openRoom(20, 2);
    for (std::uint32_t cell = 0; cell < 19; ++cell)
        shut(hairpin, cell, cell + 20);
    hairpin.goals = {CellId{20}};
    hairpin.times.limit = 4;
    EXPECT_EQ(prove(hairpin).verdict, Verdict::impossible);
    hairpin.items = {makeItem(ItemKind::hop, {1.5, 0.5})};
    EXPECT_TRUE(prove(hairpin).isFinished());

    hairpin.parameters.wallHeight = 5;
    EXPECT_EQ(prove(hairpin).verdict, Verdict::unknown);
    EXPECT_EQ(checkLevel(hairpin).at(0).severity, Severity::warning);
}

TEST(Leaps, WallHeightPropsAndHeadingsIdentifyALevelOnlyWhenTheyMatter) {
    for (const bool leaps : {false, true}) {
        Level level = openRoom(3, 3);
        level.items = {makeItem(leaps ? ItemKind::ramp : ItemKind::hole, {1.5, 1.5})};
        std::vector variants(3, level);
        variants[0].parameters.wallHeight = 1;
        variants[1].props = {
            {.mesh = std::make_shared<Mesh>(
                 Mesh{{{.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, .triangles = {{0, 1, 2}}}}})}};
        variants[2].items[0].headingDegrees = leaps ? 90 : 0;
        for (const Level& variant : variants) {
            EXPECT_EQ(levelHash(variant) != levelHash(level), leaps);
            EXPECT_EQ(must(parseLevel(levelJson(variant))), variant);
        }
    }
}

} // namespace
} // namespace roulis
