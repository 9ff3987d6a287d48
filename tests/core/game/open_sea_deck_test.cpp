#include "core/game/world/open_sea/sea_systems.h"
#include "core/game/world/step.h"
#include "core/math/portable.h"
#include "tests/scenes/open_sea.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using namespace scenes;

constexpr double stormWind = 15;
constexpr double restingOnDeck = crewedHull.deckHeight + roamerRadius;

Vec3 speedOverDeck(const World& world, std::size_t seat) {
    const Roamer& roamer = *roamerOf(world, seat);
    return roamer.body.velocity - raftCalledBy(world, 0)->body.velocityAt(roamer.position());
}

Vec3 momentumOf(const World& world) {
    Vec3 sum{0};
    for (const auto [roamer] : world.view<Roamer>())
        sum += roamer.body.velocity * roamerKilograms;
    for (const auto [raft] : world.view<Raft>())
        sum += raft.body.velocity * crewedHull.kilograms;
    return sum;
}

/// A tick of the contacts and the marbles' own efforts, with no wind, water or keel to take momentum away.
void stepDry(World& world, const CrewInputs& inputs) {
    SeaTouches touches = findSeaTouches(world);
    driveRoamers(world, inputs, touches);
    moveSeaBodies(world, touches);
}

Input holdingCourse(const World& world, Vec2 course) {
    const double off = cross(raftCalledBy(world, 0)->heading(), course);
    return {.rudder = static_cast<std::int8_t>(std::clamp(-400 * off, -100.0, 100.0)), .sail = fullHelm};
}

/// Over two minutes across the wind, with passengers this far to windward.
double reachingSpeed(double wind, int passengers, double windward) {
    World world = raftsAtSea(wind, 0);
    putAtHelm(world, 0, 0);
    const Vec2 course = raftOf(world, 0).heading();
    const Vec2 downwind = world.sea.isles->spectrum.downwind;
    const double starboard = cross(course, downwind) > 0 ? windward : -windward;
    for (int seat = 1; seat <= passengers; ++seat)
        putOnDeck(world, seat, 0, {starboard, -1.6 + 0.62 * seat + (seat > 3 ? 1 : 0)});
    while (world.seconds() < 120)
        holdAtSea(world, {holdingCourse(world, course)}, 0.1);
    EXPECT_EQ(countAboard(world, 0), passengers + 1);
    return dot(raftOf(world, 0).place(), course) / world.seconds();
}

TEST(OnDeck, AMarbleRestsAndRollsThroughTenMinutesOfStormWithoutSinkingOrGainingEnergy) {
    World world = raftsAtSea(stormWind, 1);
    double lowest = infinity;
    double highest = 0;
    double fastestAtRest = 0;
    double metresAtRest = 0;
    double fastestRolling = 0;
    double steepest = 0;
    while (world.seconds() < 600) {
        // By turns it is left alone for half a minute, and driven round a circle for as long.
        const double phase = std::fmod(world.seconds(), 60);
        const Vec2 mark = Vec2(0, -0.4) + portable::direction(2 * world.seconds()) * 0.8;
        const Roamer& roamer = *roamerOf(world, 0);
        const Move move = rollTo(roamer, raftOf(world, 0).body.pose.apply({mark, restingOnDeck}), 2);
        step(world, phase < 30 ? Input{} : inputFor(world, roamer, move));

        ASSERT_EQ(roamerOf(world, 0)->deck, 0) << world.seconds();
        const double height = placeOnDeck(world, 0, 0).z;
        lowest = std::min(lowest, height);
        highest = std::max(highest, height);
        steepest = std::max(steepest, length(Vec2(raftOf(world, 0).body.pose.rotation * Vec3(0, 0, 1))));
        if (double& fastest = phase < 30 ? fastestAtRest : fastestRolling; phase > 2)
            fastest = std::max(fastest, length(speedOverDeck(world, 0)));
        if (phase > 2 && phase < 30)
            metresAtRest += length(speedOverDeck(world, 0)) * tickSeconds;
    }
    EXPECT_GT(steepest, 0.12) << "this is no storm";
    EXPECT_GT(lowest, restingOnDeck - 0.002);
    EXPECT_LT(highest, restingOnDeck + 0.01);
    // The steepest waves tip it into a short roll, and then it settles.
    EXPECT_LT(fastestAtRest, 1);
    EXPECT_LT(metresAtRest, 5);
    EXPECT_GT(fastestRolling, 1);
    EXPECT_LT(fastestRolling, 3);
}

TEST(OnDeck, WhatAMarbleGainsByDrivingHoppingOrStrikingTheRaftLoses) {
    World world = raftsAtSea(0, 0);
    putOnDeck(world, 1, 0, {1.2, 1.5});
    const Vec2 before = momentumOf(world);
    double fastestRaft = 0;
    for (int tick = 0; tick < 5 * ticksPerSecond; ++tick) {
        // Something must hold the raft up, and it pushes only upwards.
        RigidBody& hull = raftOf(world, 0).body;
        hull.velocity.z = 0;
        hull.angularMomentum = {0, 0, hull.angularMomentum.z};
        const Vec2 apart = roamerOf(world, 1)->position() - roamerOf(world, 0)->position();
        CrewInputs inputs{driving(apart), driving(-apart)};
        inputs[1].hop = tick == 400;
        // In the air a marble steers against nothing.
        for (const std::size_t seat : {0, 1})
            if (placeOnDeck(world, seat, 0).z > restingOnDeck + 0.02)
                inputs[seat].tilt = {};
        if (tick < 60)
            inputs[1] = {};
        stepDry(world, inputs);
        fastestRaft = std::max(fastestRaft, length(Vec2(hull.velocity)));
        ASSERT_LT(distance(Vec2(momentumOf(world)), before), 1e-6) << tick;
    }
    EXPECT_GT(fastestRaft, 0.1);
}

TEST(OnDeck, AMarbleThatLandsOnARaftSharesItsMomentumAndLosesEnergy) {
    World world = raftsAtSea(0, 0);
    Roamer& roamer = marbleAt(world, 0);
    roamer.body.pose.position = raftOf(world, 0).body.pose.apply({1, 1.1, 1.5});
    roamer.body.velocity = raftOf(world, 0).body.pose.rotation * Vec3(-5, 0, -2);
    const Vec3 before = momentumOf(world);
    const double speedBefore = length(roamer.body.velocity);
    constexpr int ticks = 60;
    for (int tick = 0; tick < ticks; ++tick)
        stepDry(world, {});
    const Vec3 weight(0, 0, -seaGravity * roamerKilograms * ticks * tickSeconds);
    EXPECT_LT(distance(momentumOf(world), before + weight), 1e-6);
    EXPECT_GT(length(Vec2(raftOf(world, 0).body.velocity)), 0.2) << "it missed the mast";
    EXPECT_LT(length(Vec2(roamer.body.velocity)), speedBefore / 2);
}

TEST(OnDeck, WeightAtOneSideHeelsTheRaft) {
    std::vector<double> heels;
    for (const int marbles : {1, 2, 4}) {
        World world = raftsAtSea(0, 0);
        for (int seat = 0; seat < marbles; ++seat)
            putOnDeck(world, seat, 0, {1.5, -1 + 0.65 * seat});
        holdAtSea(world, {}, 10);
        heels.push_back(-(raftOf(world, 0).body.pose.rotation * Vec3(1, 0, 0)).z);
    }
    EXPECT_GT(heels[0], 0.01);
    EXPECT_NEAR(heels[1] / heels[0], 2, 0.2);
    EXPECT_NEAR(heels[2] / heels[0], 4, 0.5);
}

TEST(OnDeck, ALoadedRaftIsSlowerAndPassengersToWindwardMakeItFasterInABlow) {
    EXPECT_LT(reachingSpeed(6, 6, 0), 0.9 * reachingSpeed(6, 0, 0));
    const double alone = reachingSpeed(stormWind, 0, 0);
    EXPECT_GT(reachingSpeed(stormWind, 3, 1.5), 1.05 * alone);
    EXPECT_LT(reachingSpeed(stormWind, 3, 0), alone);
}

TEST(OnDeck, EveryStrengthOfWindGivesItsOwnSpeed) {
    double slower = 0;
    for (const double wind : {0, 5, 8, 11, 14, 20}) {
        const double speed = reachingSpeed(wind, 0, 0);
        EXPECT_GT(speed, slower + 0.4) << wind;
        slower = speed;
    }
}

TEST(OnDeck, AnotherMarbleCanThrowOneOverboard) {
    World world = raftsAtSea(0, 0);
    putOnDeck(world, 0, 0, {-1.5, -0.5});
    putOnDeck(world, 1, 0, {1.5, -0.5});
    const Vec2 across = roamerOf(world, 1)->position() - roamerOf(world, 0)->position();
    holdAtSea(world, {driving(across)}, 5);
    EXPECT_EQ(roamerOf(world, 1)->on, On::water);
}

TEST(OnDeck, TheRailHoldsAMarbleThatRollsAgainstIt) {
    for (int way = 0; way < 8; ++way) {
        World world = raftsAtSea(0, 0);
        putOnDeck(world, 0, 0, {0.6, -0.2});
        holdAtSea(world, {driving(portable::direction(way * pi / 4 + 0.1))}, 6);
        EXPECT_EQ(roamerOf(world, 0)->on, On::raft) << way;
    }
}

TEST(OnDeck, AWaveThrowsAPassengerOffTheLowSideButNotOffTheHighSideOrOutOfTheCup) {
    for (const double windward : {-1.4, 1.4}) {
        World world = raftsAtSea(20, 1);
        putAtHelm(world, 0, 0);
        const Vec2 downwind = world.sea.isles->spectrum.downwind;
        const Vec2 course = normalize(downwind + leftOf(downwind) * 1.5);
        int thrown = 0;
        while (world.seconds() < 240) {
            if (world.tick % (10 * ticksPerSecond) == 12)
                putOnDeck(world, 1, 0, {-windward, 0});
            thrown +=
                countEvents(holdAtSea(world, {holdingCourse(world, course)}, 0.1), Event::Kind::overboard);
        }
        EXPECT_EQ(thrown > 0, windward < 0) << thrown;
        EXPECT_TRUE(isAtHelm(world, 0));
    }
}

TEST(OnDeck, ASwimmerFloatsPaddlesSlowlyAndHopsBackAboard) {
    World world = raftsAtSea(8, 0.5);
    putAt(world, 0, {raftOf(world, 0).place() + leftOf(raftOf(world, 0).heading()) * 12.0, 3});
    holdAtSea(world, {}, 10);
    const Roamer& roamer = *roamerOf(world, 0);
    EXPECT_EQ(roamer.on, On::water);
    EXPECT_NEAR(roamer.position().z, waterHeight(world, roamer.position()), roamerRadius);

    const auto toRaft = [&] { return raftOf(world, 0).place() - Vec2(roamer.position()); };
    holdAtSea(world, {driving(toRaft())}, 3);
    EXPECT_NEAR(length(Vec2(roamer.body.velocity)), 1.7, 0.4);
    for (int tick = 0; tick < 10 * ticksPerSecond && roamer.on != On::raft; ++tick)
        step(world, {driving(toRaft()).tilt, length(toRaft()) < 3.2});
    EXPECT_EQ(roamer.on, On::raft);
}

TEST(Helm, OneMarbleHasItUntilItHops) {
    World world = raftsAtSea(8, 0.3);
    putAtHelm(world, 0, 0);
    putOnDeck(world, 1, 0, {0, -0.8});
    const auto toCup = [&] {
        return inputFor(world, *roamerOf(world, 1),
                        crossDeck(raftOf(world, 0), *roamerOf(world, 1), helmCup));
    };
    for (int tenth = 0; tenth < 40; ++tenth) {
        Input pushy = toCup();
        pushy.rudder = pushy.sail = fullHelm;
        holdAtSea(world, {{}, pushy}, 0.1);
    }
    EXPECT_EQ(helmsmanOf(world, 0), 0);
    EXPECT_EQ(raftOf(world, 0).rudder, 0);
    EXPECT_EQ(raftOf(world, 0).canvas, 0);

    holdAtSea(world, {{.hop = true}}, 0.1);
    EXPECT_EQ(helmsmanOf(world, 0), nobody);
    putOnDeck(world, 0, 0, {1.4, 2});
    for (int tenth = 0; tenth < 30; ++tenth)
        holdAtSea(world, {{}, toCup()}, 0.1);
    EXPECT_EQ(helmsmanOf(world, 0), 1);
}

TEST(Rafts, MeetWithImpulsesAndSpinAndNeverOverlap) {
    World world = raftsAtSea(0, 0, 2);
    const Vec2 towards = normalize(raftOf(world, 1).place() - raftOf(world, 0).place());
    raftOf(world, 0) =
        launchRaft(crewedHull, world.sea.isles->swell.scaled(0), leftOf(towards) * 3.5, towards, world.tick);
    putAtHelm(world, 0, 0);
    raftOf(world, 0).body.velocity = marbleAt(world, 0).body.velocity = {towards * 9.0, 0};
    const Vec2 heading = raftOf(world, 1).heading();
    const Vec2 place = raftOf(world, 1).place();
    int rammed = 0;
    for (int tick = 0; tick < 4 * ticksPerSecond; ++tick) {
        rammed += countEvents(holdAtSea(world, {}, tickSeconds), Event::Kind::rammed);
        for (const std::size_t owner : {0, 1})
            for (const Vec3 corner : hullPrism(raftOf(world, owner)).corners())
                ASSERT_GT(gapInPlan(hullPrism(raftOf(world, 1 - owner)), corner).metres, -0.01);
    }
    EXPECT_GE(rammed, 2);
    EXPECT_GT(dot(raftOf(world, 1).place() - place, towards), 0.5);
    EXPECT_GT(std::abs(cross(heading, raftOf(world, 1).heading())), 0.2);
}

} // namespace
} // namespace roulis
