// What is drawn on the open sea is where the simulation has it.
#include "render/open_sea/models/plants.h"
#include "render/open_sea/models/works.h"
#include "tests/render/open_sea_frames.h"

#include <set>

namespace roulis {
namespace {

using OpenSeaShapes = Pictures;

std::span<const Island> lighthouseIslands() {
    return std::span(testIsles()->islands).first(maxLighthouses);
}

double metresToFixtures(const Island& island, Vec3 point) {
    double least = infinity;
    for (const Fixture& fixture : island.fixtures)
        least = std::min(least, gapTo(fixture.prism, point).metres);
    return least;
}

/// For each pixel of bare ground within 3 m of the place. Grass is not told from ground, and counts as error.
void addGroundErrors(std::vector<double>& errors, Sounder& sounder, const Island& island, Vec2 place,
                     Tier tier) {
    const Vec3 marble(place, island.relief.height(place) + roamerRadius);
    const Frame frame = seaFrame(marble, 8, 55, yawToward(island.centre() - place));
    for (const Vec3& point : sounder.pointsIn(frame, tier, {48, 48}))
        if (distance(point, marble) < 3 && point.z > 0.5 && metresToFixtures(island, point) > 0.1)
            errors.push_back(std::abs(point.z - island.relief.height(point)));
}

TEST_F(OpenSeaShapes, TheGroundIsDrawnWhereTheMarbleTouchesIt) {
    withContext([] {
        Sounder sounder;
        for (const Tier tier : {Tier::low, Tier::high}) {
            std::vector<double> errors;
            for (const Island& island : lighthouseIslands())
                for (std::size_t at = 70; at < island.trail.size(); at += 45)
                    for (const double aside : {0.0, 4.0}) {
                        const Vec2 place = island.trail[at].place;
                        addGroundErrors(errors, sounder, island,
                                        place + normalize(place - island.centre()) * aside, tier);
                    }
            ASSERT_GT(errors.size(), 20'000U);
            EXPECT_LT(percentile(errors, 0.9), 0.02) << nameOf(tier);
            RecordProperty(fmt::format("metres_{}", nameOf(tier)),
                           fmt::format("{:.4f}", percentile(errors, 0.9)));
        }
    });
}

TEST_F(OpenSeaShapes, NothingShowsThroughTheGroundBetweenLevelsOfDetail) {
    withContext([] {
        Sounder sounder;
        const Island& island = lighthouseIslands().front();
        for (std::size_t at = 80; at < island.trail.size(); at += 40) {
            const Vec3 place = island.trail[at].place;
            const Frame frame = seaFrame(place, 30, 25, yawToward(island.centre() - Vec2(place)));
            for (const Vec3& point : sounder.pointsIn(frame, Tier::low, {320, 180})) {
                // Whatever is seen, the way to it is above the ground.
                const Vec3 halfway = glm::mix(frame.camera.eye(), point, 0.8);
                ASSERT_GT(std::min(point.z - island.relief.height(point),
                                   halfway.z - island.relief.height(halfway)),
                          -1.2);
            }
        }
    });
}

/// Of what is drawn at this place, seen from straight above.
double drawnHeight(Sounder& sounder, Vec3 place, double sunkMetres = 0) {
    Frame frame = changed(seaFrame(place, 5, 90), [&](OpenSeaScene& scene) {
        scene.pearls.clear();
        for (LighthouseView& lighthouse : scene.lighthouses)
            lighthouse.sunkMetres = sunkMetres;
    });
    frame.camera.fieldOfViewDegrees = 1;
    return sounder.pointsIn(frame, Tier::low, {3, 3}).at(4).z;
}

TEST_F(OpenSeaShapes, WhatAMarbleRollsOnIsDrawnAtItsHeight) {
    withContext([] {
        Sounder sounder;
        std::set<Fixture::Kind> kinds;
        for (const Island& island : lighthouseIslands())
            for (const Fixture& fixture : island.fixtures) {
                const Vec3 top(Vec2(fixture.prism.pose.position), fixture.prism.top());
                if (fixture.sinks() || fixture.kind == Fixture::Kind::tower ||
                    island.relief.height(top) > top.z)
                    continue;
                kinds.insert(fixture.kind);
                EXPECT_NEAR(drawnHeight(sounder, top), top.z, 0.03) << static_cast<int>(fixture.kind);
            }
        EXPECT_EQ(kinds.size(), 5U);
    });
}

TEST_F(OpenSeaShapes, TheMazeStandsUntilItsWallsCeaseToBeInTheWay) {
    withContext([] {
        Sounder sounder;
        const Island& island = lighthouseIslands().front();
        const double floor = island.lighthouse->brazier.z;
        const Vec3 wall(
            Vec2(
                std::ranges::find(island.fixtures, Fixture::Kind::wall, &Fixture::kind)->prism.pose.position),
            floor);
        for (const double gone : {0.0, 0.5, 1.0})
            EXPECT_NEAR(drawnHeight(sounder, wall, gone * Lighthouse::rampartHeight) - floor,
                        (1 - gone) * Lighthouse::wallHeight, 0.03);
        const Vec3 rampart(Vec2(std::ranges::find(island.fixtures, Fixture::Kind::rampart, &Fixture::kind)
                                    ->prism.pose.position),
                           floor);
        EXPECT_NEAR(drawnHeight(sounder, rampart) - floor, Lighthouse::rampartHeight, 0.03);
        EXPECT_NEAR(drawnHeight(sounder, rampart, Lighthouse::rampartHeight), floor, 0.03);
    });
}

TEST(OpenSeaModels, NothingThatIsBuiltStandsOutOfItsFixture) {
    for (Island island : lighthouseIslands()) {
        island.havens.clear();
        island.jetty.reset(); // Its fixture stays, and the canes of its flags go.
        const Solids works = worksOf(island);
        const Triangles& triangles = works.triangles();
        ASSERT_GT(triangles.vertexCount(), 100U);
        for (std::size_t at = 0; at < triangles.values.size(); at += triangles.attributes)
            ASSERT_LT(metresToFixtures(island, Vec3(triangles.values[at])), 0.035);
    }
}

TEST(OpenSeaModels, TreesStandOnlyWhereNoMarbleCanRest) {
    for (const Island& island : lighthouseIslands()) {
        const std::vector<Plant> woods = woodsOf(island);
        EXPECT_GT(std::ranges::count(woods, Plant::Kind::palm, &Plant::kind), 5);
        for (const Plant& plant : woods) {
            ASSERT_TRUE(plant.kind == Plant::Kind::fern || length(island.relief.at(plant.root).slope) > 0.89);
            for (const TrailPoint& point : island.trail)
                ASSERT_GT(distance(point.place, plant.root), 4);
        }
    }
}

/// For each pixel of water between two distances from the camera's target, which is at this place in a storm.
std::vector<double> waterErrors(Sounder& sounder, Vec2 place, Tier tier, Vec2 metres,
                                bool withSwimmer = false) {
    constexpr double seconds = 431.7;
    const Archipelago& isles = *testIsles();
    const Frame frame = changed(seaFrame({place, 0.5}, 12, 30), [&](OpenSeaScene& scene) {
        scene.seconds = seconds;
        scene.weather = isles.weather(1);
        if (withSwimmer)
            scene.marbles.push_back({.pose = {{place, -3}}, .swims = true});
    });
    std::vector<double> errors;
    for (const Vec3& point : sounder.pointsIn(frame, tier, {160, 160}))
        if (const double away = distance(Vec2(point), place);
            away >= metres.x && away < metres.y && isles.groundAt(point).height < -0.5)
            errors.push_back(std::abs(point.z - isles.swellAt(point, 1).height(point, seconds)));
    return errors;
}

/// Beside the home island, this far beyond where the water has this depth.
Vec2 offHome(double depth, double beyond = 0) {
    const Archipelago& isles = *testIsles();
    const Vec2 outwards = leftOf(isles.startHeading);
    Vec2 place = isles.islands[maxLighthouses].centre();
    while (isles.groundAt(place).height > -depth)
        place += outwards * 0.5;
    return place + outwards * beyond;
}

TEST_F(OpenSeaShapes, TheWaterIsDrawnWhereThingsFloat) {
    withContext([] {
        Sounder sounder;
        for (const Tier tier : {Tier::low, Tier::medium})
            for (const Vec2 place : {offHome(2), offHome(4), offHome(7.9, 25)}) {
                const double error = percentile(waterErrors(sounder, place, tier, {0, 8}), 0.9);
                EXPECT_LT(error, 0.02) << nameOf(tier);
                RecordProperty(
                    fmt::format("metres_{}_{:.0f}", nameOf(tier), testIsles()->groundAt(place).height),
                    fmt::format("{:.4f}", error));
            }
    });
}

TEST_F(OpenSeaShapes, AtTheHighTierRipplesShapeTheWaterButNotAroundASwimmer) {
    withContext([] {
        Sounder sounder;
        const Vec2 deep = offHome(7.9, 25);
        EXPECT_GT(percentile(waterErrors(sounder, deep, Tier::high, {3, 15}, true), 0.5), 0.08);
        EXPECT_LT(percentile(waterErrors(sounder, deep, Tier::high, {0, 0.5}, true), 0.9), 0.03);
    });
}

} // namespace
} // namespace roulis
