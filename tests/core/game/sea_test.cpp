#include "core/game/pilot/proof.h"
#include "core/game/records/replay_file.h"
#include "core/game/world/afloat.h"
#include "core/level/making/scatter.h"
#include "core/level/making/share_code.h"
#include "core/level/model/level_hash.h"
#include "core/math/portable.h"
#include "core/math/random.h"
#include "core/maze/tilings/tilings.h"
#include "core/physics/raft/hull.h"
#include "tests/scenes/play.h"

#include <gtest/gtest.h>

namespace roulis {
namespace {

using namespace scenes;

Parameters atSea(double wind, std::uint64_t seed = 0) {
    return {.scene = Scene::sea, .windMetresPerSecond = wind, .seaSeed = seed};
}

Vec3 mastOf(const World& world) {
    return raftOf(world)->body.pose.rotation * Vec3(0, 0, 1);
}

TEST(Sea, AHeavyMarbleAtOneEdgeHeelsTheRaftByTheMetacentricAngle) {
    Parameters parameters = atSea(0);
    parameters.ballMass = parameters.friction = 20;
    World world = sandbox(openRoom(8, 8, parameters), {7.65, 4});
    hold(world, {0, 0}, 30 * ticksPerSecond);

    const Hull hull = hullOf(world.level());
    const double marble = marbleKilograms(parameters, 20);
    const double displaced = hull.kilograms + marble;
    const double beam = 2 * hull.halfSize.x;
    const double draught = displaced / (seaWaterKilogramsPerCubicMetre * beam * 2 * hull.halfSize.y);
    const double keelToGravity = hull.halfSize.z + marble * (hull.deckHeight + 0.3) / displaced;
    const double metacentricHeight = draught / 2 + beam * beam / (12 * draught) - keelToGravity;
    const double predicted = marble * 3.65 / (displaced * metacentricHeight);
    EXPECT_GT(predicted, 0.5 * radiansPerDegree);
    EXPECT_NEAR(mastOf(world).x / mastOf(world).z / predicted, 1, 1e-3);
    EXPECT_NEAR(world.player().sway.x, parameters.gravity * mastOf(world).x, 1e-6);
}

TEST(Sea, AFlatCalmPlaysAlmostLikeTheTable) {
    World table = sandbox(openRoom(8, 8), {2, 2});
    World raft = sandbox(openRoom(8, 8, atSea(0)), {2, 2});
    for (const Vec2 tilt : {Vec2(10, 2), Vec2(-3, 12), Vec2(-9, -9)}) {
        hold(table, tilt, 100);
        hold(raft, tilt, 100);
        EXPECT_LT(distance(table.ball().position, raft.ball().position), 0.05);
    }
    EXPECT_NE(table.ball().position, raft.ball().position);
}

TEST(Sea, TheSwayGrowsWithTheWindButLeavesThePlayerInCharge) {
    double before = 0;
    for (const double wind : {2.0, 5.0, 8.0, 20.0}) {
        World world = sandbox(openRoom(8, 8, atSea(wind)), {4, 4});
        double squares = 0;
        for (int tick = 0; tick < 7200; ++tick) {
            step(world, Input{});
            squares += lengthSquared(world.player().sway);
        }
        const double degrees = std::asin(std::sqrt(squares / 7200) / 36) / radiansPerDegree;
        EXPECT_GT(degrees, before * 1.2);
        before = degrees;
    }
    EXPECT_GT(before, 5);
    EXPECT_LT(before, 10);
}

TEST(Sea, AMarbleFeelsTheDecksAccelerationAsWellAsItsSlope) {
    // The path of a point on the deck, differentiated twice, tells what a plumb line there would show.
    World world(openRoom(8, 8, atSea(15)), {.sandbox = true, .marblesLoadRaft = false});
    const Vec3 point{7, 1, 0.3};
    double largestShare = 0;
    for (int trial = 0; trial < 50; ++trial) {
        hold(world, {6, -4}, 20);
        std::array<Vec3, 3> path{};
        for (Vec3& place : path) {
            hold(world, {6, -4}, 1);
            place = Deck(world, world.player()).atSea(point);
        }
        const Deck deck(world, world.player());
        const Vec3 acceleration = (path[0] - 2.0 * path[1] + path[2]) / (tickSeconds * tickSeconds);
        const Vec3 felt = deck.velocityAtSea(deck.gravityAt(point)) * (seaGravity / 36);
        EXPECT_NEAR(distance(felt, Vec3(0, 0, -seaGravity) - acceleration), 0, 0.02);
        EXPECT_NEAR(distance(path[2], worldPose(world, world.board).apply(point)), 0, 1e-9);
        largestShare = std::max(largestShare, length(acceleration) / seaGravity);
    }
    EXPECT_GT(largestShare, 0.05);
}

TEST(Sea, AnImpactPushesTheRaftUnlessTheRulesSayNot) {
    for (const bool loads : {true, false}) {
        World world(openRoom(8, 8, atSea(0)), {.sandbox = true, .marblesLoadRaft = loads});
        placeMarble(world, {{7.6, 4.5}, {20, 0}, CellId{39}});
        hold(world, {0, 0}, 1);
        const double lost = 20 - world.ball().velocity.x;
        const double momentum = marbleKilograms(world.level().parameters, 1) * lost * seaGravity / 36;
        EXPECT_GT(lost, 20);
        EXPECT_NEAR(raftOf(world)->body.velocity.x * hullOf(world.level()).kilograms, loads ? momentum : 0,
                    1e-3);
    }
}

TEST(Sea, WithNoWindAndNoInputTheRaftAndAThrownMarbleComeToRest) {
    Parameters parameters = atSea(0);
    parameters.ballMass = 5;
    World world = sandbox(openRoom(8, 8, parameters), {4, 4}, {30, 17});
    const Hull hull = hullOf(world.level());
    const double marble = marbleKilograms(parameters, 5);
    const auto energy = [&] {
        const RigidBody& body = raftOf(world)->body;
        const Vec3 up = conjugate(body.pose.rotation) * Vec3(0, 0, 1);
        const double depth = hull.halfSize.z * up.z - body.pose.position.z;
        const double meanSquare = depth * depth + lengthSquared(Vec2(up * hull.halfSize)) / 3;
        const double water = seaWaterKilogramsPerCubicMetre * 4 * hull.halfSize.x * hull.halfSize.y;
        const double heights = hull.kilograms * body.pose.position.z + water * meanSquare / (2 * up.z) +
                               marble * worldPose(world, world.marble).position.z;
        return seaGravity * heights + (hull.kilograms * dot(body.velocity, body.velocity) +
                                       dot(body.angularMomentum, body.angularVelocity()) +
                                       marble * seaGravity / 36 * lengthSquared(world.ball().velocity)) /
                                          2;
    };
    for (int second = 0; second < 40; ++second) {
        const double before = energy();
        hold(world, {0, 0}, ticksPerSecond);
        ASSERT_LE(energy(), before + 1e-3) << second;
    }
    EXPECT_LT(length(world.ball().velocity), 1e-3);
}

TEST(Sea, AnHourInTheStrongestWindStaysFiniteAndUpright) {
    World world(generated({}, atSea(30, 1)), {.sandbox = true});
    double lowest = 1;
    for (int tick = 0; tick < 3600 * ticksPerSecond; ++tick) {
        step(world, Input{});
        lowest = std::min(mastOf(world).z, lowest);
    }
    EXPECT_GT(lowest, std::cos(30 * radiansPerDegree));
    EXPECT_LT(length(raftOf(world)->body.pose.position), 10);
    EXPECT_GT(roomToWalls(world), -1e-8);
}

TEST(Sea, NoParametersCapsizeIt) {
    Random random(1);
    for (int trial = 0; trial < 60; ++trial) {
        Parameters parameters = atSea(30, trial);
        parameters.metresPerUnit = random.pick(std::array{0.01, 0.3, 1.0, 100.0});
        parameters.ballMass = random.pick(std::array{0.001, 1000.0});
        parameters.gravity = random.pick(std::array{0.0, 1.0, 36.0, 10'000.0});
        parameters.restitution = random.pick(std::array{0.0, 2.0});
        parameters.maxSpeed = 500;
        parameters.maxTiltDegrees = 45;
        World world(openRoom(random.pick(std::array{1, 4, 30}), random.pick(std::array{1, 9}), parameters),
                    {.sandbox = true});
        for (int turn = 0; turn < 40; ++turn) {
            hold(world, portable::direction(random.between(0, 7)) * 45.0, 60);
            ASSERT_GT(mastOf(world).z, 0.75) << trial;
            ASSERT_GT(roomToWalls(world), -1e-8) << trial;
        }
    }
}

TEST(Sea, TheRaftMovesThroughACountdownThatLeavesTheRunAlone) {
    const auto course = std::make_shared<Course>(generated({}, atSea(12)));
    World direct(course);
    hold(direct, {5, 5}, 200);
    for (const int countdown : {1, 360, 1000}) {
        World world(course, {.countdownTicks = countdown});
        const Vec3 before = mastOf(world);
        hold(world, {5, 5}, countdown);
        EXPECT_NE(mastOf(world), before);
        hold(world, {5, 5}, 200);
        EXPECT_EQ(hashWorld(world), hashWorld(direct)) << countdown;
    }
}

TEST(Sea, ItsParametersIdentifyALevelOnlyAtSeaAndTravelInShareCodes) {
    for (const Scene scene : {Scene::table, Scene::sea}) {
        const Level level = generated({}, {.scene = scene});
        std::vector variants(3, level);
        variants[0].parameters.windMetresPerSecond = 7;
        variants[1].parameters.seaSeed = 7;
        variants[2].parameters.metresPerUnit = 7;
        for (const Level& variant : variants) {
            EXPECT_EQ(levelHash(variant) == levelHash(level), scene == Scene::table);
            EXPECT_EQ(must(levelFromCode(must(shareCode(variant)))), variant);
        }
    }
}

TEST(Sea, TheAutopilotFinishesEveryTilingInAFreshBreezeAndItsReplaysVerify) {
    for (std::uint64_t seed = 0; seed < tilings().size(); ++seed) {
        Level level =
            generated({.tiling = std::string(tilings()[seed].name), .width = 5, .height = 5, .seed = seed},
                      atSea(8, seed));
        scatterItems(level, {.seed = seed});
        const Proof proof = prove(level);
        ASSERT_TRUE(proof.isFinished()) << seed << ": " << proof.message;
        Replay replay = makeReplay(level, proof.inputs, {});
        EXPECT_EQ(must(verifyReplay(replay)).phase, Phase::won);
        replay.level.parameters.seaSeed += 1;
        EXPECT_FALSE(verifyReplay(replay));
    }
}

TEST(Sea, ALevelThatOnlyTheWavesCanFinishIsNotCalledImpossible) {
    Level level = openRoom(1, 2, atSea(20));
    level.parameters.maxTiltDegrees = 0;
    level.times.limit = 30;
    EXPECT_TRUE(prove(level).isFinished());
}

} // namespace
} // namespace roulis
