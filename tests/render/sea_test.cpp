#include "core/base/files.h"
#include "core/game/world/afloat.h"
#include "core/game/world/crossing.h"
#include "core/game/world/scenarios.h"
#include "core/game/world/step.h"
#include "render/lighting.h"
#include "render/passes/built_in_model.h"
#include "render/sea_scene.h"
#include "tests/render/picture.h"
#include "tests/scenes/scratch.h"

namespace roulis {
namespace {

using scenes::must;

using Seas = Pictures;

Level seaLevel(std::initializer_list<std::string_view> settings) {
    Parameters parameters = parametersWith(settings);
    parameters.scene = Scene::sea;
    return scenes::openRoom(6, 6, parameters);
}

/// From just above the board, looking level in this direction, with the raft out of sight behind.
Frame lookingOut(Level level, double yawDegrees) {
    Frame frame = frameOf(std::move(level));
    frame.camera = {.distance = 10, .yawDegrees = yawDegrees, .pitchDegrees = 0, .fieldOfViewDegrees = 40};
    frame.camera.target = Vec3(3, 3, 6) + frame.camera.forward() * 25.0;
    return frame;
}

QPoint pixelAtSea(const Frame& frame, Vec3 metres, QSize size = pictureSize) {
    return pixelOf(frame, frame.board.inverse().apply(seaPointInWorld(frame, metres)), size);
}

int countPixels(const QImage& image, const QRect& area, const std::function<bool(Vec3)>& holds) {
    int count = 0;
    for (int y = area.top(); y <= area.bottom(); ++y)
        for (int x = area.left(); x <= area.right(); ++x)
            count += holds(colourAt(image, {x, y})) ? 1 : 0;
    return count;
}

Frame withScene(Frame frame, const std::function<void(SeaScene&)>& change) {
    SeaScene scene = seaSceneOf(frame);
    change(scene);
    frame.sea = std::make_shared<SeaScene>(std::move(scene));
    return frame;
}

TEST_F(Seas, TheSunBloomsAtTheHighTier) {
    const Frame frame = lookingOut(seaLevel({"sky.hour=17.5", "sky.clouds=0", "sea.wind=0"}), 20);
    const QPoint sun = pixelAtSea(frame, lightingOf(frame.level->parameters).towardSun * 1e6);
    const QImage plain = take(frame, Tier::medium);
    const QImage blooming = take(frame, Tier::high);
    const auto gain = [&](int aside) {
        const QRect area = around(sun + QPoint(aside, 0), 1);
        return brightness(colourIn(blooming, area) - colourIn(plain, area));
    };
    EXPECT_GT(brightness(colourAt(plain, sun)), 250);
    EXPECT_GT(gain(12), 4);
    EXPECT_NEAR(gain(120), 0, 1);
}

TEST_F(Seas, TheSkyFollowsTheTimeOfDayAndTheClouds) {
    const QRect sky(0, 0, 320, 60);
    const auto picture = [](std::string_view hour, std::string_view clouds) {
        return take(lookingOut(seaLevel({hour, clouds}), 20), Tier::low);
    };
    const Vec3 noon = colourIn(picture("sky.hour=12", "sky.clouds=0"), sky);
    EXPECT_GT(noon.b, noon.r + 40);
    const Vec3 overcast = colourIn(picture("sky.hour=12", "sky.clouds=1"), sky);
    EXPECT_LT(overcast.b - overcast.r, (noon.b - noon.r) / 2);
    const Vec3 sunset = colourIn(picture("sky.hour=18", "sky.clouds=0"), sky);
    EXPECT_GT(sunset.r, sunset.b);
    const QImage night = picture("sky.hour=0", "sky.clouds=0");
    EXPECT_LT(brightness(colourIn(night, sky)), brightness(noon) / 3);
    const int stars = countPixels(night, {0, 0, 120, 50}, [](Vec3 colour) { return colour.r > 110; });
    EXPECT_GT(stars, 5);
    EXPECT_LT(stars, 300);
}

TEST_F(Seas, FogGrowsWithDistanceAndLeavesTheBoardClear) {
    for (const Tier tier : everyTier) {
        const Frame frame = lookingOut(seaLevel({"sky.fog=0.6", "sea.wind=0"}), 180);
        const QImage image = take(frame, tier);
        const Vec3 fog = colourIn(image, {140, 10, 40, 4});
        double nearer = infinity;
        for (const double metres : {45, 65, 110, 300}) {
            const double clearness = distance(colourAt(image, pixelAtSea(frame, {0, -metres, 0})), fog);
            EXPECT_LT(clearness, nearer - 1) << metres << nameOf(tier);
            nearer = clearness;
        }
        EXPECT_LT(nearer, 8);

        const Frame board = frameOf(seaLevel({"sky.fog=1"}));
        const Vec3 floor = colourIn(take(board, tier), around(pixelOf(board, {3, 3, 0}), 3));
        EXPECT_GT(floor.r, floor.b + 30) << "still the colour of wood";
    }
}

TEST_F(Seas, RainFallsAcrossTheSky) {
    const QRect sky(0, 0, 320, 60);
    const auto change = [&](std::string_view rain) {
        Frame frame = lookingOut(seaLevel({rain, "sky.clouds=1", "sea.wind=0"}), 180);
        const QImage before = take(frame, Tier::low);
        frame.seconds += 0.05;
        return difference(before, take(frame, Tier::low), sky);
    };
    EXPECT_LT(change("sky.rain=0"), 0.3);
    EXPECT_GT(change("sky.rain=1"), 1);
}

TEST_F(Seas, WaterMirrorsMoreOfTheSkyFurtherOffAndTheSunGlittersOnIt) {
    const Frame calm = lookingOut(seaLevel({"sea.wind=0", "sky.hour=12"}), 180);
    const QImage image = take(calm, Tier::medium);
    EXPECT_GT(colourAt(image, pixelAtSea(calm, {0, -130, 0})).r,
              colourAt(image, pixelAtSea(calm, {0, -42, 0})).r + 20);

    const QImage evening = take(lookingOut(seaLevel({"sky.hour=17.3", "sky.clouds=0"}), 20), Tier::medium);
    const auto dazzles = [](Vec3 colour) { return colour.r > 240; };
    EXPECT_GT(countPixels(evening, {130, 100, 60, 80}, dazzles), 50);
    EXPECT_EQ(countPixels(evening, {260, 100, 60, 80}, dazzles), 0);
}

TEST_F(Seas, AGaleBreaksIntoFoam) {
    const auto foam = [](std::string_view wind) {
        const QImage image = take(lookingOut(seaLevel({wind, "sky.hour=12"}), 180));
        return countPixels(image, {0, 125, 320, 55}, [](Vec3 colour) { return colour.r > 170; });
    };
    EXPECT_EQ(foam("sea.wind=3"), 0);
    EXPECT_GT(foam("sea.wind=22"), 100);
}

/// The clear colour is the only thing that is nearly black in daylight.
TEST_F(Seas, WaterAndLandLeaveNoGapFromAnyCamera) {
    const auto isVoid = [](Vec3 colour) {
        return colour.g < 45 && colour.b < 45 && std::abs(colour.r - colour.g) < 6;
    };
    for (const double pitch : {6, 25, 50, 68, 80, 89}) {
        Frame frame = frameOf(seaLevel({"sea.wind=20", "sky.hour=12", "sky.clouds=0"}));
        frame.camera = framing({.yawDegrees = pitch * 5, .pitchDegrees = pitch}, *frame.level, pictureAspect);
        frame.camera.distance *= 1.6;
        frame.seconds = pitch;
        const QImage image = take(frame, Tier::low);
        EXPECT_EQ(countPixels(image, {0, 0, 40, 180}, isVoid), 0) << pitch;
        // Where the grid fell short, the sky would show under the sea.
        for (const QRect& corner : {QRect(0, 172, 8, 8), QRect(312, 172, 8, 8)})
            EXPECT_GT(countPixels(image, corner, [](Vec3 colour) { return colour.r < 150; }), 0) << pitch;
    }
}

TEST_F(Seas, AnIslandHasNoCracksBetweenItsLevelsOfDetail) {
    Frame frame = frameOf(seaLevel({"sky.hour=12", "sea.wind=0"}));
    const Terrain terrain = oceanOf(*frame.level).terrain;
    // From the middle of the largest island within reach, all that is below the eye is land.
    Vec2 inland(0);
    const auto lowestAround = [&](Vec2 middle) {
        double lowest = infinity;
        for (int y = -4; y <= 4; ++y)
            for (int x = -4; x <= 4; ++x)
                lowest = std::min(lowest, terrain.height(middle + Vec2(x, y) * 15.0));
        return lowest;
    };
    for (int y = -40; y <= 40; ++y)
        for (int x = -40; x <= 40; ++x)
            if (const Vec2 tried = Vec2(x, y) * 64.0;
                terrain.height(tried) > 5 && lowestAround(tried) > lowestAround(inland))
                inland = tried;
    ASSERT_GT(lowestAround(inland), 2);

    const scenes::Scratch folder;
    folder.write("ground.frag", "out vec4 pixel;\nvoid main() { pixel = vec4(1, 0, 0, 1); }\n");
    const std::unique_ptr<Snapshots> red = must(Snapshots::create({{Tier::low}, folder.path("")}));
    const auto pixelsOfSea = [&] {
        int count = 0;
        for (int view = 0; view < 12; ++view) {
            // The sea does not bend away from an orthographic camera.
            frame.camera = {.target = seaPointInWorld(frame, {inland, terrain.height(inland)}),
                            .distance = 90 + view * 10.0,
                            .yawDegrees = view * 67.0,
                            .pitchDegrees = 50,
                            .fieldOfViewDegrees = 14,
                            .orthographic = true};
            const QImage image = red->take(frame, pictureSize);
            count += countPixels(image, image.rect(), [](Vec3 colour) { return colour.b > 0; });
        }
        return count;
    };
    EXPECT_EQ(pixelsOfSea(), 0);

    // Without the skirts these views do show cracks.
    std::string shader = must(readFile("resources/shaders/ground.vert"));
    folder.write("ground.vert", shader.insert(shader.find("skirt + sinking"), "0.0 * "));
    red->withRenderer([](Renderer& renderer) { renderer.reloadShaders(); });
    EXPECT_GT(pixelsOfSea(), 0);
}

TEST_F(Seas, TheLighthouseStandsOnTheHomeIslandAndShinesAtNight) {
    for (const Tier tier : everyTier) {
        const Frame frame = lookingOut(seaLevel({"sky.hour=0", "sky.clouds=1"}), -40);
        const Terrain terrain = oceanOf(*frame.level).terrain;
        const Vec3 lamp(terrain.islandCentre(),
                        terrain.height(terrain.islandCentre()) + 0.8 * modelLampHeight);
        const QImage image = take(frame, tier);
        EXPECT_GT(brightness(colourIn(image, around(pixelAtSea(frame, lamp), 1))), 200) << nameOf(tier);
        EXPECT_LT(brightness(colourIn(image, {0, 0, 60, 60})), 70);
    }
}

TEST(Models, TheHullAndTheMastFillTheShapesThatTheyAreScaledFrom) {
    const auto reachOf = [](std::string_view name, std::string_view parts) {
        Vec3 reach(0);
        for (const MeshPart& part : must(builtInModel(name)).parts)
            if (part.name.starts_with(parts))
                for (const Vec3& position : part.positions)
                    reach = glm::max(reach, glm::abs(position));
        return reach;
    };
    EXPECT_LT(distance(reachOf("hull", "wood"), modelHullHalfSize), 0.12);
    EXPECT_NEAR(reachOf("mast", "wood").y, modelMastRadius, 0.01);
    EXPECT_NEAR(reachOf("mast", "").z, modelMastHeight, 0.01);
    EXPECT_NEAR(reachOf("lighthouse", "lamp").z, modelLampHeight + 1, 0.01);
    for (const char* name : {"sail", "oar", "palm"})
        EXPECT_GT(must(builtInModel(name)).triangleCount(), 0);
}

TEST_F(Seas, TheMastAndTheHullAreDrawnWhereTheSimulationHasThem) {
    constexpr QSize size{640, 360};
    for (const char* scale : {"sea.metres_per_unit=1", "sea.metres_per_unit=2.5"}) {
        World world(seaLevel({scale, "sea.wind=14", "sky.hour=12"}));
        for (int tick = 0; tick < 200; ++tick)
            step(world, Input{});
        Frame frame;
        showWorld(frame, world, world, 1);
        frame.camera = {.target = {3, 3, 0},
                        .distance = 22,
                        .yawDegrees = 170,
                        .pitchDegrees = 22,
                        .fieldOfViewDegrees = 44};
        const QImage image = take(frame, Tier::medium, size);
        const Hull hull = hullOf(world.level());
        const auto isWood = [&](Vec3 onRaft) {
            const Vec3 colour =
                colourAt(image, pixelAtSea(frame, raftOf(world)->body.pose.apply(onRaft), size));
            return colour.r > colour.b + 15;
        };
        EXPECT_TRUE(isWood(hull.halfSize * Vec3(0.9, 0.75, 0.9))) << scale;
        EXPECT_FALSE(isWood(hull.halfSize * Vec3(1.15, 0.75, 0.9))) << scale;
        const Vec3 masthead = hull.mastFoot + Vec3(0, 0, hull.mastHeight * 0.925);
        EXPECT_TRUE(isWood(masthead)) << scale;
        EXPECT_FALSE(isWood(masthead + Vec3(0, 0, hull.mastHeight * 0.15))) << scale;
    }
}

TEST(Staging, TheBoardIsWhereTheRaftHasItWhetherOrNotTheHorizonIsSteady) {
    World world(seaLevel({"sea.wind=18", "sea.metres_per_unit=0.7"}));
    for (int tick = 0; tick < 300; ++tick)
        step(world, Input{quantiseTilt({6, -3}, 15)});
    const Vec3 corner(6, 0, 0.4);
    const Vec3 atSea = Deck(world, world.player()).atSea(corner);
    Frame frame;
    showWorld(frame, world, world, 1);
    EXPECT_EQ(frame.sea->seconds, raftOf(world)->seconds());
    EXPECT_LT(distance(frame.board.apply(corner), seaPointInWorld(frame, atSea)), 1e-9);
    EXPECT_LT((frame.sea->origin.rotation * Vec3(0, 0, 1)).z, 1 - 1e-6);

    steadyHorizon(frame);
    EXPECT_LT(distance(frame.board.apply(corner), seaPointInWorld(frame, atSea)), 1e-9);
    EXPECT_NEAR((frame.sea->origin.rotation * Vec3(0, 0, 1)).z, 1, 1e-12);
}

TEST_F(Seas, AMovingRaftLeavesAWakeAstern) {
    Frame still = frameOf(seaLevel({"sea.wind=2", "sky.hour=10"}));
    still.camera = {.target = {3, 3, 0}, .distance = 60, .pitchDegrees = 89};
    const Frame moving = withScene(still, [](SeaScene& scene) { scene.rafts[0].velocity = {0, 5}; });
    for (const Tier tier : everyTier) {
        const auto change = [&](double north) {
            return difference(take(still, tier), take(moving, tier),
                              around(pixelAtSea(still, {0, north, 0}), 8));
        };
        EXPECT_GT(change(-10), 15);
        EXPECT_LT(change(11), 0.5);
    }
}

TEST_F(Seas, ASplashWhitensTheWaterAndASinkingMarbleFades) {
    Frame frame = frameOf(seaLevel({"sea.wind=0", "sky.hour=9"}));
    const Vec3 place(-8, 0, 0);
    const QImage calm = take(frame);
    const Frame splashing = withScene(frame, [&](SeaScene& scene) { scene.splashes = {{place, 0.25}}; });
    const QRect area = around(pixelAtSea(frame, place), 8);
    EXPECT_GT(colourIn(take(splashing), area).r, colourIn(calm, area).r + 25);

    double clearer = infinity;
    for (const double depth : {0, 1, 4}) {
        frame.marbles[0].pose.position = seaPointInWorld(frame, place - Vec3(0, 0, depth));
        const double seen =
            difference(calm, take(frame), around(pixelOf(frame, frame.marbles[0].pose.position), 1));
        EXPECT_GT(seen, 5);
        EXPECT_LT(seen, clearer);
        clearer = seen;
    }
}

TEST_F(Seas, EachRaftOfARegattaHasItsOwnSail) {
    World voyage = crossingWorld(std::make_shared<Crossing>(seaLevel({"sky.hour=12"})), 2);
    for (int tick = 0; tick < 240; ++tick)
        step(voyage, std::array{RaftUnderSail(voyage, 0).helmsman(), RaftUnderSail(voyage, 1).helmsman()});
    const std::array<Colour, 2> stripes{{{255, 0, 255}, {255, 0, 0}}};
    for (const std::size_t seat : {0, 1}) {
        Frame frame;
        showVoyage(frame, voyage, voyage, 1, seat, stripes);
        const QImage image = take(frame, Tier::low, {640, 240});
        const QRect middle(280, 0, 80, 240);
        const auto magenta = [](Vec3 colour) { return colour.r > 170 && colour.b > 170 && colour.g < 60; };
        const auto red = [](Vec3 colour) { return colour.r > 190 && colour.b < 20 && colour.g < 20; };
        EXPECT_GT(countPixels(image, image.rect(), magenta), 15);
        EXPECT_GT(countPixels(image, image.rect(), red), 15);
        EXPECT_EQ(countPixels(image, middle, magenta) > 0, seat == 0);
    }
}

} // namespace
} // namespace roulis
