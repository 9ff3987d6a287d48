#include "core/game/world/crossing.h"
#include "core/game/world/scenarios.h"
#include "core/game/world/step.h"
#include "core/physics/raft/floating.h"
#include "tests/scenes/scenes.h"

#include <gtest/gtest.h>

namespace roulis {
namespace {

using namespace scenes;

std::shared_ptr<const Crossing> crossingOf(double wind, std::uint64_t seed) {
    return std::make_shared<Crossing>(openRoom(8, 8, {.windMetresPerSecond = wind, .seaSeed = seed}));
}

Raft& raftAt(World& voyage, std::size_t seat) {
    return voyage.get<Raft>(voyage.entitiesWith<Steered>()[seat]);
}

void place(World& voyage, std::size_t seat, Vec2 at, Vec2 heading) {
    const auto& [hull, ocean] = voyage.crossing->anchorage;
    raftAt(voyage, seat) = launchRaft(hull, ocean.swell, at, heading, voyage.tick);
}

void holdHelm(World& voyage, const Input& input, double seconds) {
    for (int tick = 0; tick < seconds * ticksPerSecond; ++tick)
        step(voyage, std::span(&input, 1));
}

void stepByHelmsmen(World& voyage) {
    std::vector<Input> inputs;
    for (std::size_t seat = 0; seat < voyage.seats(); ++seat)
        inputs.push_back(RaftUnderSail(voyage, seat).helmsman());
    step(voyage, inputs);
}

TEST(Voyage, TheHelmsmanCrossesAnySeaInAboutAMinuteWithoutGrounding) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        World voyage = crossingWorld(crossingOf(static_cast<double>(seed % 6 * 6), seed));
        EXPECT_NEAR(RaftUnderSail(voyage, 0).metresToGo(), usualCrossingMetres * 0.75,
                    usualCrossingMetres / 2)
            << seed;
        while (!voyage.isOver() && voyage.tick < 70 * ticksPerSecond) {
            stepByHelmsmen(voyage);
            ASSERT_FALSE(RaftUnderSail(voyage, 0).steered.aground) << seed;
            ASSERT_GT((raftAt(voyage, 0).body.pose.rotation * Vec3(0, 0, 1)).z, 0.9) << seed;
        }
        EXPECT_TRUE(voyage.isOver()) << seed;
        EXPECT_EQ(RaftUnderSail(voyage, 0).metresToGo(), 0);
    }
}

TEST(Voyage, ARaftIsFastestAcrossTheWindStillMovesIntoItAndAnswersTheRudder) {
    const auto crossing = crossingOf(0, 1);
    const Vec2 downwind = crossing->anchorage.ocean.spectrum.downwind;
    const auto speedOn = [&](Vec2 heading, const Input& input) {
        World voyage = crossingWorld(crossing);
        place(voyage, 0, crossing->start, heading);
        for (int second = 0; second < 20; ++second) {
            raftAt(voyage, 0).body.pose.position = {crossing->start, raftAt(voyage, 0).body.pose.position.z};
            holdHelm(voyage, input, 1);
        }
        return dot(Vec2(raftAt(voyage, 0).body.velocity), heading);
    };
    const Input full{.sail = fullHelm};
    EXPECT_GT(speedOn(leftOf(downwind), full), speedOn(downwind, full) * 1.1);
    EXPECT_GT(speedOn(downwind, full), speedOn(-downwind, full) * 2);
    EXPECT_GT(speedOn(-downwind, full), 1.5);
    EXPECT_LT(speedOn(downwind, {.sail = -fullHelm}), -1.5);
    EXPECT_NEAR(speedOn(downwind, {}), 0, 1e-9);
    EXPECT_EQ(speedOn(downwind, {.sail = INT8_MAX}), speedOn(downwind, full));

    World voyage = crossingWorld(crossing);
    place(voyage, 0, crossing->start, {0, 1});
    holdHelm(voyage, {.rudder = fullHelm}, 3);
    EXPECT_GT(raftAt(voyage, 0).heading().x, 0.5);
}

TEST(Voyage, ARaftDrivenAtAnIslandGroundsNeverEntersItAndCanSailOn) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        World voyage = crossingWorld(crossingOf(static_cast<double>(seed * 4), seed));
        const auto& [hull, ocean] = voyage.crossing->anchorage;
        const Vec2 inland = normalize(ocean.terrain.islandCentre());
        place(voyage, 0, inland * 50.0, inland);
        const Raft& raft = raftAt(voyage, 0);
        int groundings = 0;
        for (int tick = 0; tick < 70 * ticksPerSecond; ++tick) {
            const double toPort =
                cross(raft.heading(), normalize(ocean.terrain.islandCentre() - raft.place()));
            holdHelm(voyage, {.rudder = static_cast<std::int8_t>(-100 * toPort), .sail = fullHelm},
                     tickSeconds / 2);
            groundings +=
                static_cast<int>(std::ranges::count(voyage.events, Event::Kind::grounded, &Event::kind));
            for (const Vec3 corner : {Vec3(1, 1, -1), Vec3(-1, 1, -1), Vec3(1, -1, -1), Vec3(-1, -1, -1)}) {
                const Vec3 point = raft.body.pose.apply(corner * hull.halfSize);
                ASSERT_GT(point.z - ocean.terrain.height(point), -1e-3) << seed;
            }
        }
        EXPECT_GT(groundings, 0) << seed;
        while (!voyage.isOver() && voyage.tick < 200 * ticksPerSecond)
            stepByHelmsmen(voyage);
        EXPECT_TRUE(voyage.isOver()) << seed;
    }
}

TEST(Regatta, EightRaftsBumpButNeverOverlapAndAllArriveTheSameWayTwice) {
    int bumps = 0;
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        World voyage = crossingWorld(crossingOf(static_cast<double>(seed * 12), seed), 8);
        const double apart = 2 * voyage.crossing->anchorage.hull.bumpRadius();
        while (!voyage.isOver() && voyage.tick < 120 * ticksPerSecond) {
            World copy = voyage;
            stepByHelmsmen(voyage);
            if (voyage.tick % 100 == 0) {
                stepByHelmsmen(copy);
                ASSERT_EQ(hashWorld(copy), hashWorld(voyage));
            }
            bumps += static_cast<int>(std::ranges::count(voyage.events, Event::Kind::rammed, &Event::kind));
            for (const auto [a, raftA] : voyage.view<Steered, Raft>())
                for (const auto [b, raftB] : voyage.view<Steered, Raft>())
                    ASSERT_TRUE(&a == &b || a.arrivedTick || b.arrivedTick ||
                                distance(raftA.place(), raftB.place()) > apart - 0.05)
                        << seed;
        }
        EXPECT_TRUE(voyage.isOver()) << seed;
    }
    EXPECT_GT(bumps, 0);
}

TEST(Regatta, ABumpHandsMomentumFromOneRaftToTheOther) {
    World voyage = crossingWorld(crossingOf(0, 1), 2);
    const Vec2 start = voyage.crossing->start;
    place(voyage, 0, start, {1, 0});
    place(voyage, 1, start + Vec2(2 * voyage.crossing->anchorage.hull.bumpRadius() + 0.01, 0), {1, 0});
    raftAt(voyage, 0).body.velocity.x = 5;
    holdHelm(voyage, {}, tickSeconds / 2);
    EXPECT_NEAR(raftAt(voyage, 0).body.velocity.x, 1.5, 0.01);
    EXPECT_NEAR(raftAt(voyage, 1).body.velocity.x, 3.5, 0.01);
}

} // namespace
} // namespace roulis
