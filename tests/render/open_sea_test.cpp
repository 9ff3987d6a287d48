// What a player must be able to see on the open sea.
#include "render/open_sea/crewed_raft_pass.h"
#include "tests/render/open_sea_frames.h"

namespace roulis {
namespace {

using OpenSeas = Pictures;

const Island& homeIsland() {
    return testIsles()->islands[maxLighthouses];
}

Vec3 onGround(Vec2 place) {
    return {place, testIsles()->groundAt(place).height};
}

Frame withMarble(const Frame& frame, Vec3 centre, std::size_t seat = 0) {
    return changed(frame, [&](OpenSeaScene& scene) {
        scene.marbles.push_back({{centre}, crewColour(seat), seat == 0});
    });
}

/// From the sea, with a level view of this point.
Frame lookingAt(Vec3 point, Vec2 from) {
    return seaFrame({from, 5}, 10, 0, yawToward(Vec2(point) - from));
}

TEST_F(OpenSeas, TheTrailTheSandAndTheGrassAreToldApartAtEveryTier) {
    const Island& home = homeIsland();
    const Vec2 outwards = home.jetty->outwards();
    const Vec3 trail = onGround(home.jetty->root - outwards * 2.5);
    const Vec3 sand = onGround(home.jetty->root + leftOf(outwards) * 5.0 + outwards * 2.0);
    const Vec3 grass = onGround(home.centre() + outwards * 7.0);
    const Frame frame = seaFrame(glm::mix(trail, grass, 0.5), 40, 80);
    for (const Tier tier : everyTier) {
        const QImage image = take(frame, tier);
        const auto colourOf = [&](Vec3 point) { return colourIn(image, around(pixelOf(frame, point), 1)); };
        EXPECT_GT(colourOf(grass).g, colourOf(grass).r + 15) << nameOf(tier);
        EXPECT_GT(brightness(colourOf(sand)), brightness(colourOf(trail)) + 25) << nameOf(tier);
        EXPECT_GT(colourOf(trail).r, colourOf(trail).g + 30) << nameOf(tier);
    }
}

TEST_F(OpenSeas, AMarbleInTheAirCastsItsShadowStraightDownOnGroundJettyOrDeck) {
    const Island& home = homeIsland();
    const Pose raft{{home.jetty->end + home.jetty->outwards() * 15.0, 0.3},
                    normalize(Rotation(1, 0.05, 0.06, 0))};
    for (const Vec3 under :
         {onGround(testIsles()->start), Vec3(home.jetty->end - home.jetty->outwards() * 3.0, Jetty::top),
          raft.apply({1, -0.5, crewedHull.deckHeight})})
        for (const Tier tier : {Tier::low, Tier::medium}) {
            const Frame bare =
                changed(seaFrame(under, 6, 35), [&](OpenSeaScene& scene) { scene.rafts.push_back({raft}); });
            const QImage before = take(bare, tier);
            const QImage after = take(withMarble(bare, under + Vec3(0, 0, 1.2)), tier);
            const QRect spot = around(pixelOf(bare, under), 1);
            EXPECT_LT(brightness(colourIn(after, spot)), brightness(colourIn(before, spot)) * 0.7);
            EXPECT_LT(difference(before, after, around(pixelOf(bare, under + Vec3(0.8, 0, 0)), 1)), 2);
        }
}

TEST_F(OpenSeas, MarblesHaveTheirSeatsColoursAndOnlyThePlayersShowsThroughTheGround) {
    const Vec3 ground = onGround(testIsles()->start);
    const Frame bare = seaFrame(ground, 4, 40);
    const auto colourWith = [&](std::size_t seat, double height) {
        const Vec3 centre = ground + Vec3(0, 0, height);
        return colourIn(take(withMarble(bare, centre, seat), Tier::low), around(pixelOf(bare, centre), 7));
    };
    EXPECT_GT(colourWith(0, roamerRadius).r, colourWith(0, roamerRadius).b + 30);
    EXPECT_GT(colourWith(1, roamerRadius).b, colourWith(1, roamerRadius).r + 30);
    const Vec3 earth = colourIn(take(bare, Tier::low), around(pixelOf(bare, ground - Vec3(0, 0, 1)), 7));
    EXPECT_GT(distance(colourWith(0, -1), earth), 15);
    EXPECT_LT(distance(colourWith(1, -1), earth), 1);
}

TEST_F(OpenSeas, AnIslandAndItsLitLampAreSeenFromAKilometre) {
    const Lighthouse& lighthouse = *testIsles()->islands[maxLighthouses - 1].lighthouse;
    const Frame dark =
        lookingAt(lighthouse.lamp(), Vec2(lighthouse.tower) + testIsles()->spectrum.downwind * 1000.0);
    const QSize size(640, 360);
    const QImage image = take(dark, Tier::low, size);
    const QPoint crag = pixelOf(dark, lighthouse.tower * Vec3(1, 1, 0.7), size);
    EXPECT_GT(distance(colourAt(image, crag), colourAt(image, crag + QPoint(120, 0))), 20);

    const Frame dusk = changed(dark, [](OpenSeaScene& scene) { scene.weather = scene.isles->weather(1); });
    const Frame lit = changed(dusk, [](OpenSeaScene& scene) { scene.lighthouses.back().secondsLit = 30; });
    const QRect lamp = around(pixelOf(dark, lighthouse.lamp()), 1);
    for (const Tier tier : everyTier)
        EXPECT_GT(brightness(colourIn(take(lit, tier), lamp) - colourIn(take(dusk, tier), lamp)), 30)
            << nameOf(tier);
}

TEST_F(OpenSeas, ABeamTurnsRoundALitLighthouse) {
    const Lighthouse& lighthouse = *testIsles()->islands.front().lighthouse;
    const Frame frame = lookingAt(lighthouse.lamp(), Vec2(lighthouse.tower) - Vec2(0, 200));
    const QRect beside = around(pixelOf(frame, lighthouse.lamp() + Vec3(45, 0, 0)), 1);
    const auto lightAt = [&](double seconds) {
        return brightness(colourIn(take(changed(frame,
                                                [&](OpenSeaScene& scene) {
                                                    scene.weather.hour = 22;
                                                    scene.seconds = seconds;
                                                    scene.lighthouses.front().secondsLit = 30;
                                                }),
                                        Tier::low),
                                   beside));
    };
    std::vector<double> lights;
    for (int step = 0; step < 8; ++step)
        lights.push_back(lightAt(step * 0.65));
    EXPECT_GT(std::ranges::max(lights), std::ranges::min(lights) + 40);
}

TEST_F(OpenSeas, SurfRollsInAtTheShoreOverShallowsThatArePalerThanTheDeep) {
    const Island& home = homeIsland();
    const auto atDepth = [&](double depth) {
        Vec2 place = home.jetty->root + leftOf(home.jetty->outwards()) * 7.0;
        while (home.relief.height(place) > -depth)
            place += home.jetty->outwards() * 0.1;
        return Vec3(place, 0);
    };
    Frame frame = seaFrame(atDepth(3), 50, 85);
    std::vector<double> surf;
    for (int second = 0; second < 6; ++second) {
        frame.seconds = second;
        const QImage image = take(frame, Tier::low);
        surf.push_back(colourIn(image, around(pixelOf(frame, atDepth(0.6)), 1)).r);
        EXPECT_GT(colourIn(image, around(pixelOf(frame, atDepth(1.8)), 2)).g,
                  colourIn(image, around(pixelOf(frame, atDepth(6.5)), 2)).g + 15);
    }
    EXPECT_GT(std::ranges::max(surf), 170);
    EXPECT_GT(std::ranges::max(surf), std::ranges::min(surf) + 40);
}

TEST_F(OpenSeas, TheRipplesChangeShapeAboveTheLowTier) {
    // With no swell, and the frame's own clock stopped, nothing else moves the water.
    const auto at = [](double seconds) {
        return changed(seaFrame({5000, 0, 0}, 10, 50), [&](OpenSeaScene& scene) {
            scene.weather.swell = 0;
            scene.seconds = seconds;
        });
    };
    EXPECT_EQ(difference(take(at(0), Tier::low), take(at(1), Tier::low)), 0);
    EXPECT_GT(difference(take(at(0), Tier::medium), take(at(1), Tier::medium)), 1);
}

TEST_F(OpenSeas, ACrossingsJettyIsSeenFromItsStartInAnyWeather) {
    for (const std::string_view weather : {"sky.hour=12", "sky.hour=0", "sky.fog=1", "sky.rain=1"}) {
        const auto isles =
            std::make_shared<Archipelago>(makeCrossing(parametersWith({"sea.wind=12", weather})));
        Frame frame{.camera = {{isles->start, 3}, 15, yawToward(isles->startHeading), 15, 54}};
        showOpenSea(frame, openSeaWorld(isles, 0), 0, 0);
        frame = changed(frame, [](OpenSeaScene& scene) { scene.rafts.clear(); });
        const auto without = std::make_shared<Archipelago>(*isles);
        without->islands.front().jetty.reset();
        const QRect above = around(pixelOf(frame, {isles->islands.front().jetty->end, 4}), 1);
        EXPECT_GT(
            difference(take(frame, Tier::low),
                       take(changed(frame, [&](OpenSeaScene& scene) { scene.isles = without; }), Tier::low),
                       above),
            15)
            << weather;
    }
}

TEST_F(OpenSeas, ThePlayersOwnHavenIsMarkedInTheirColour) {
    const Vec3 haven = testIsles()->islands.front().havens.at(1);
    const Frame other = seaFrame(haven, 5, 80);
    const Frame own = changed(other, [&](OpenSeaScene& scene) {
        scene.haven = haven;
        scene.ownColour = crewColour(1);
    });
    const QPoint ring = pixelOf(own, haven + Vec3(0.95, 0, 0));
    const Vec3 plain = colourAt(take(other, Tier::low), ring);
    const Vec3 marked = colourAt(take(own, Tier::low), ring);
    EXPECT_GT(plain.r, plain.b);
    EXPECT_GT(marked.b, marked.r + 20);
}

TEST_F(OpenSeas, ASplashAFireAndConfettiShow) {
    const Vec3 brazier = testIsles()->islands.front().lighthouse->brazier;
    const auto change = [](Vec3 place, const std::function<void(OpenSeaScene&)>& add) {
        const Frame frame = seaFrame(place + Vec3(0, 0, 0.8), 5, 30);
        return difference(take(frame, Tier::medium), take(changed(frame, add), Tier::medium),
                          around({160, 90}, 25));
    };
    const Vec3 water(5000, 0, 0);
    EXPECT_GT(change(water, [&](OpenSeaScene& scene) { scene.splashes = {{water, roamerRadius, 0.3}}; }), 3);
    EXPECT_GT(change(water, [&](OpenSeaScene& scene) { scene.sparkles = {{water, roamerRadius, 0.3}}; }), 1);
    EXPECT_GT(change(water, [&](OpenSeaScene& scene) { scene.confetti = {{water, 0.4, 1}}; }), 3);
    EXPECT_GT(change(brazier, [](OpenSeaScene& scene) { scene.lighthouses.front().secondsLit = 9; }), 10);
}

TEST(Sails, OneFadesOnlyWhileItHidesThePlayersMarble) {
    const CrewedRaftView raft{.boomRadians = pi / 2, .canvas = 1};
    const auto opacityFrom = [&](double yawDegrees) {
        const Vec3 marble(1.2, -1.5, 0.7);
        return sailOf(raft, withMarble(seaFrame(marble, 9, 40, yawDegrees), marble)).value().opacity;
    };
    EXPECT_LT(opacityFrom(180), 0.3);
    EXPECT_EQ(opacityFrom(0), 1);
    EXPECT_FALSE(sailOf({.canvas = 0}, seaFrame({}, 9, 40)));
}

TEST(ShowingTheOpenSea, FollowsTheWorldsProgress) {
    World world = openSeaWorld(testIsles(), 3);
    world.tick = 1200;
    world.sea.pearlsTaken = 0b101;
    world.sea.litTicks[1] = 1080;
    Frame frame{.level = std::make_shared<Level>(scenes::openRoom(3, 3)), .camera = {.distance = 7}};
    showOpenSea(frame, world, world.seconds(), 2);
    const OpenSeaScene& scene = *frame.openSea;
    EXPECT_EQ(frame.level, nullptr);
    EXPECT_EQ(frame.camera.distance, 7);
    EXPECT_EQ(focusOf(frame), roamerOf(world, 2)->position());
    EXPECT_EQ(scene.pearls.size(), testIsles()->pearls.size() - 2);
    EXPECT_EQ(scene.pearls.front(), testIsles()->pearls[1]);
    EXPECT_FALSE(scene.lighthouses[0].secondsLit);
    EXPECT_NEAR(scene.lighthouses[1].secondsLit.value(), 1, 1e-9);
    ASSERT_EQ(scene.confetti.size(), 1U);
    EXPECT_EQ(scene.confetti.front().place, testIsles()->islands[1].lighthouse->brazier);
}

TEST(ShowingTheOpenSea, ASplashLastsAMomentAfterAMarbleGoesOverboard) {
    World world = openSeaWorld(testIsles());
    std::vector<Flourish> flourishes;
    noteFlourishes(flourishes, world,
                   std::array{Event{Event::Kind::overboard, {300, 0}}, Event{Event::Kind::hopped}});
    Frame frame;
    showOpenSea(frame, world, 0.5, 0, flourishes);
    ASSERT_EQ(frame.openSea->splashes.size(), 1U);
    EXPECT_EQ(frame.openSea->splashes.front().place, Vec3(300, 0, waterHeight(world, {300, 0})));
    EXPECT_EQ(frame.openSea->splashes.front().ageSeconds, 0.5);
    world.tick = std::int64_t{3} * ticksPerSecond;
    noteFlourishes(flourishes, world, {});
    EXPECT_TRUE(flourishes.empty());
}

} // namespace
} // namespace roulis
