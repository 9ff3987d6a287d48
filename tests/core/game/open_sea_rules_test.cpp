#include "core/game/pilot/crew/seamanship.h"
#include "core/game/pilot/proof.h"
#include "core/game/pilot/proven_archipelago.h"
#include "core/game/world/open_sea/sea_blend.h"
#include "core/game/world/open_sea/sea_systems.h"
#include "core/game/world/step.h"
#include "core/math/portable.h"
#include "tests/scenes/open_sea.h"
#include <set>

#include <gmock/gmock.h>

namespace roulis {
namespace {

using namespace scenes;

const Island& homeIsland() {
    return sampleArchipelago()->islands[maxLighthouses];
}

World onHomeJetty(std::size_t crew = 1) {
    World world = openSeaWorld(sampleArchipelago(), crew);
    const Jetty& jetty = *homeIsland().jetty;
    for (std::size_t seat = 0; seat < crew; ++seat)
        putAt(world, seat,
              {jetty.end - jetty.outwards() * (2.0 + static_cast<double>(seat)), Jetty::top + roamerRadius});
    holdAtSea(world, {}, 0.2);
    return world;
}

std::vector<Event> giveOrder(World& world, std::size_t seat, Order order) {
    std::vector<Input> inputs(seat + 1);
    inputs[seat].order = order;
    return holdAtSea(world, inputs, tickSeconds);
}

TEST(Archipelago, HasFiveProvenMazesOnFiveKindsOfClimb) {
    for (const std::uint64_t seed : {std::uint64_t{0}, std::uint64_t{2}, UINT64_MAX}) {
        const auto isles = provenArchipelago(seed);
        std::set<Climb> climbs;
        for (const Island& island : std::span(isles->islands).first(maxLighthouses)) {
            climbs.insert(island.climb);
            EXPECT_TRUE(prove(island.lighthouse->maze).isFinished());
            EXPECT_GT(island.lighthouse->brazier.z, 10);
            EXPECT_NEAR(island.relief.height(island.lighthouse->brazier), island.lighthouse->brazier.z, 1e-6);
            EXPECT_GE(island.pearls.size(), 3U);
        }
        EXPECT_EQ(climbs.size(), maxLighthouses);
        EXPECT_LE(isles->pearls.size(), 62U);
        for (const Island& one : isles->islands)
            for (const Island& other : isles->islands)
                EXPECT_TRUE(&one == &other || distance(one.centre(), other.centre()) >
                                                  one.relief.reach() + other.relief.reach() - 3);
    }
}

TEST(Ashore, NoCragIsClimbedByDrivingOrHoppingStraightUpIt) {
    for (const Island& island : std::span(sampleArchipelago()->islands).first(maxLighthouses)) {
        World world = openSeaWorld(sampleArchipelago());
        const Vec2 beach = island.centre() - island.jetty->outwards() * (island.lighthouse->radius + 34);
        putAt(world, 0, {beach, std::max(island.relief.height(beach), 0.0) + 1});
        for (int second = 0; second < 30; ++second) {
            holdAtSea(world, {{driving(island.centre() - Vec2(roamerOf(world, 0)->position())).tilt, true}},
                      1);
            ASSERT_FALSE(isOnSummit(island, *roamerOf(world, 0))) << static_cast<int>(island.climb);
        }
    }
}

TEST(Ashore, NothingIsPassedThroughByMarblesThrownAtItOrDrivenAtRandom) {
    Random random(7);
    for (int round = 0; round < 40; ++round) {
        const Island& island = sampleArchipelago()->islands[round % (maxLighthouses + 1)];
        World world = openSeaWorld(sampleArchipelago(), maxCrew);
        launchCrewedRaft(world, 0, {island.jetty->berth(0), island.jetty->outwards()});
        Vec3 target = island.trail[random.below(island.trail.size())].place;
        if (round % 4 == 0)
            target = raftOf(world, 0).body.pose.apply(crewedHull.mastFoot);
        else if (round % 4 == 1 && island.lighthouse)
            target = random.below(2) == 0 ? island.lighthouse->tower : island.lighthouse->brazier;
        for (std::size_t seat = 0; seat < maxCrew; ++seat) {
            const Vec2 from = Vec2(target) + portable::direction(static_cast<double>(seat) * pi / 4) * 6.0;
            putAt(world, seat, {from, std::max(island.relief.height(from), target.z) + random.between(3, 8)});
            marbleAt(world, seat).body.velocity =
                normalize(target - roamerOf(world, seat)->position()) * random.between(5, 30);
        }
        holdAtSea(world, {}, tickSeconds);
        std::vector<Input> inputs(maxCrew);
        while (world.seconds() < 6) {
            if (world.tick % 40 == 0)
                for (Input& input : inputs)
                    input = {driving(portable::direction(random.between(0, 2 * pi))).tilt,
                             random.below(3) == 0};
            step(world, inputs);
            const Overlap overlap = deepestOverlap(world);
            ASSERT_LT(overlap.metres, 0.03)
                << "round " << round << ", tick " << world.tick << ": " << overlap.with;
        }
    }
}

TEST(Ashore, ALighthouseIsLitFromItsMazeAloneAndTheWeatherThenBuilds) {
    World world = openSeaWorld(sampleArchipelago());
    const Lighthouse& lighthouse = *sampleArchipelago()->islands[2].lighthouse;
    // From the forecourt, straight at the brazier and hopping all the way.
    putAt(world, 0, {lighthouse.route.front(), lighthouse.brazier.z + roamerRadius});
    for (int second = 0; second < 20; ++second)
        holdAtSea(world, {{driving(lighthouse.brazier - roamerOf(world, 0)->position()).tilt, true}}, 1);
    EXPECT_EQ(countLit(world), 0U);
    EXPECT_EQ(world.sea.storm, 0);

    putAt(world, 0, lighthouse.brazier + Vec3(0, 0, roamerRadius));
    EXPECT_EQ(countEvents(holdAtSea(world, {}, 60), Event::Kind::lit), 1);
    EXPECT_TRUE(world.sea.isLit(2));
    EXPECT_EQ(nextLighthouse(world), 0U);
    EXPECT_DOUBLE_EQ(world.sea.storm, 0.25);
    EXPECT_FALSE(world.isOver());
}

TEST(Orders, EachSeatHasOneRaftWhichIsCalledOnlyAtAShore) {
    World world = onHomeJetty(2);
    EXPECT_EQ(countEvents(holdAtSea(world, {{.order = Order::callRaft}}, 2), Event::Kind::raftLaunched), 1);
    EXPECT_EQ(world.entitiesWith<Raft>().size(), 1U);

    const Vec2 hilltop = homeIsland().centre();
    putAt(world, 1, {hilltop, homeIsland().relief.height(hilltop) + roamerRadius});
    EXPECT_EQ(countEvents(giveOrder(world, 1, Order::callRaft), Event::Kind::raftLaunched), 0);
    putAt(world, 1, {homeIsland().jetty->end + homeIsland().jetty->outwards() * 80.0, 0});
    EXPECT_EQ(countEvents(giveOrder(world, 1, Order::callRaft), Event::Kind::raftLaunched), 0);
}

TEST(Orders, AllEightCanLaunchAtOneJetty) {
    World world = onHomeJetty(maxCrew);
    holdAtSea(world, std::vector<Input>(maxCrew, {.order = Order::callRaft}), 20);
    EXPECT_EQ(world.entitiesWith<Raft>().size(), maxCrew);
    EXPECT_LT(deepestOverlap(world).metres, 0.01);
}

TEST(Orders, AHeldCallLaunchesOnceFromAnywhereOnATrail) {
    for (const Island& island : std::span(sampleArchipelago()->islands).first(maxLighthouses + 1)) {
        for (std::size_t point = 0; island.trail[point].place.z < 1.2; point += 6) {
            World world = openSeaWorld(sampleArchipelago());
            putAt(world, 0, island.trail[point].place + Vec3(0, 0, roamerRadius));
            EXPECT_LE(
                countEvents(holdAtSea(world, {{.order = Order::callRaft}}, 0.1), Event::Kind::raftLaunched),
                1);
        }
    }
}

TEST(Orders, ARaftIsNotFetchedFromUnderItsCrew) {
    World world = onHomeJetty(2);
    launchCrewedRaft(world, 0, {homeIsland().jetty->end + homeIsland().jetty->outwards() * 90.0, {0, 1}});
    putOnDeck(world, 1, 0, {0, 0});
    EXPECT_FALSE(berthFor(world, 0));
    giveOrder(world, 1, Order::leave);
    giveOrder(world, 0, Order::callRaft);
    EXPECT_LT(metresOffJetty(raftOf(world, 0), homeIsland()), 3);
}

TEST(Orders, ARescueTakesEightSecondsAndGoesToTheLastRaftOrFlag) {
    World world = raftsAtSea(8, 0.5);
    putAt(world, 0, {200, 0, 0});
    giveOrder(world, 0, Order::rescue);
    EXPECT_EQ(countEvents(holdAtSea(world, {{.order = Order::rescue}}, 7.9), Event::Kind::rescued), 0);
    EXPECT_EQ(countEvents(holdAtSea(world, {}, 1), Event::Kind::rescued), 1);
    EXPECT_EQ(roamerOf(world, 0)->deck, 0);

    for (const Island& island : std::span(sampleArchipelago()->islands).first(maxLighthouses)) {
        for (const Vec3& flag : island.havens) {
            world = openSeaWorld(sampleArchipelago());
            putAt(world, 0, flag + Vec3(0, 0, roamerRadius));
            holdAtSea(world, {}, 0.2);
            putAt(world, 0, {island.jetty->end + island.jetty->outwards() * 30.0, 0});
            giveOrder(world, 0, Order::rescue);
            holdAtSea(world, {}, 12);
            EXPECT_LT(distance(roamerOf(world, 0)->position(), flag), 1) << "it does not stay at the flag";
        }
    }
}

TEST(Orders, ANewcomerAppearsBesideTheCrewAndALeaverFreesTheHelm) {
    World world = raftsAtSea(8, 0.5);
    putAtHelm(world, 0, 0);
    holdAtSea(world, {{.sail = fullHelm}}, 20);
    for (std::size_t seat = 1; seat < maxCrew; ++seat)
        EXPECT_EQ(countEvents(giveOrder(world, seat, Order::join), Event::Kind::joined), 1);
    EXPECT_EQ(countEvents(giveOrder(world, 1, Order::join), Event::Kind::joined), 0);
    holdAtSea(world, {{.sail = fullHelm}}, 1);
    EXPECT_EQ(countAboard(world, 0), 8);

    giveOrder(world, 0, Order::leave);
    EXPECT_FALSE(roamerOf(world, 0));
    holdAtSea(world, {}, 1);
    EXPECT_NE(helmsmanOf(world, 0), 0);
    EXPECT_EQ(countAboard(world, 0), 7);
    for (std::size_t seat = 1; seat < maxCrew; ++seat)
        giveOrder(world, seat, Order::leave);
    EXPECT_FALSE(raftCalledBy(world, 0));
}

TEST(Rafts, OneThatIsDrivenHardAgroundFloatsOffByItself) {
    int groundings = 0;
    for (const Island& island : std::span(sampleArchipelago()->islands).subspan(3, 12)) {
        for (const double radians : {0.3, 2.4, 4.5}) {
            const Vec2 out = portable::direction(radians);
            World world = openSeaWorld(sampleArchipelago());
            launchCrewedRaft(world, 0, {island.centre() + out * (island.shoreRadius + 8), -out});
            putAtHelm(world, 0, 0);
            raftOf(world, 0).body.velocity = marbleAt(world, 0).body.velocity = {out * -13.0, 0};
            groundings +=
                std::min(countEvents(holdAtSea(world, {{.sail = fullHelm}}, 8), Event::Kind::grounded), 1);
            holdAtSea(world, {}, 25);
            const Raft& raft = raftOf(world, 0);
            SCOPED_TRACE(
                fmt::format("island {}, from {}", &island - sampleArchipelago()->islands.data(), radians));
            EXPECT_LT(island.relief.height(raft.place()), -0.3);
            EXPECT_GT((raft.body.pose.rotation * Vec3(0, 0, 1)).z, 0.97);
        }
    }
    EXPECT_GT(groundings, 24);
}

TEST(Rafts, OneThatIsLeftByAJettyComesAlongsideAndTurnsToTheSea) {
    const Jetty& jetty = *homeIsland().jetty;
    for (const double aside : {-7.0, 0.5, 5.0}) {
        World world = openSeaWorld(sampleArchipelago());
        launchCrewedRaft(
            world, 0,
            {jetty.end + jetty.outwards() * 4.0 + leftOf(jetty.outwards()) * aside, -jetty.outwards()});
        holdAtSea(world, {}, 35);
        EXPECT_TRUE(isMoored(raftOf(world, 0), homeIsland())) << aside;
        EXPECT_GT(dot(raftOf(world, 0).heading(), jetty.outwards()), 0.98) << aside;
    }
}

TEST(Blend, IsBetweenTwoTicksButNotAlongARescue) {
    World before = raftsAtSea(8, 0.5);
    putAtHelm(before, 0, 0);
    holdAtSea(before, {{.sail = fullHelm}}, 10);
    World after = before;
    holdAtSea(after, {{.sail = fullHelm}}, tickSeconds);
    const World between = blendSea(before, after, 0.25);
    EXPECT_LT(distance(raftCalledBy(between, 0)->place(),
                       glm::mix(raftOf(before, 0).place(), raftOf(after, 0).place(), 0.25)),
              1e-9);
    EXPECT_LT(distance(placeOnDeck(between, 0, 0), placeOnDeck(after, 0, 0)), 1e-3);
    putAt(after, 0, {500, 0, 0});
    EXPECT_EQ(roamerOf(blendSea(before, after, 0.25), 0)->position(), Vec3(500, 0, 0));
}

} // namespace
} // namespace roulis
