#include "core/math/portable.h"
#include "core/math/random.h"
#include "core/sea/ocean.h"

#include <gtest/gtest.h>

#include <cmath>

namespace roulis {
namespace {

Vec2 somewhere(Random& random, double reach) {
    return {random.between(-reach, reach), random.between(-reach, reach)};
}

TEST(Spectrum, ItsDensitySumsToItsVariance) {
    const Spectrum spectrum(10, 3);
    double sum = 0;
    for (int ring = 0; ring < 700; ++ring) {
        const double wavenumber = 0.01 * std::exp(ring * 0.01);
        for (int sector = 0; sector < 36; ++sector)
            sum += spectrum.density(portable::direction(sector * pi / 18) * wavenumber) * wavenumber *
                   wavenumber * 0.01 * pi / 18;
    }
    EXPECT_NEAR(sum / spectrum.variance(), 1, 0.005);
}

TEST(Swell, IsFlatInACalmAndOtherwiseCarriesTheSpectrumsVariance) {
    EXPECT_EQ(Swell(Spectrum(0, 1)).height({3, 4}, 5), 0);
    Random random(1);
    for (const double wind : {2.0, 8.0, 30.0}) {
        const Spectrum spectrum(wind, 7);
        const Swell swell(spectrum);
        double squares = 0;
        for (int sample = 0; sample < 5000; ++sample)
            squares += std::pow(swell.height(somewhere(random, 5000), random.between(0, 1000)), 2);
        EXPECT_NEAR(squares / 5000 / spectrum.varianceBelow(spectrum.splitFrequency()), 1, 0.06) << wind;
        for (const GerstnerWave& wave : swell.waves())
            EXPECT_NEAR(wave.frequency * wave.frequency, seaGravity * length(wave.waveVector), 1e-12);
    }
}

TEST(Swell, TheHeightAtAPlaceIsThatOfTheWaterWhichHasMovedThere) {
    Random random(2);
    for (int trial = 0; trial < 300; ++trial) {
        const Swell swell(Spectrum(random.between(0, 30), random.next()));
        for (int sample = 0; sample < 30; ++sample) {
            const double seconds = random.between(-10, 86'400);
            const Vec3 water = swell.surfacePoint(somewhere(random, 1000), seconds);
            ASSERT_NEAR(swell.height(water, seconds), water.z, 1e-4);
        }
    }
}

TEST(Terrain, EverySeedHasDeepWaterInTheClearingAndAnIslandBeyondIt) {
    Random random(3);
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        const Terrain terrain{seed, random.between(48, 200)};
        EXPECT_GT(terrain.height(terrain.islandCentre()), 1) << seed;
        for (int sample = 0; sample < 20; ++sample)
            ASSERT_LT(terrain.height(limitLength(somewhere(random, 200), terrain.clearingMetres)), -3.5);
    }
}

TEST(Terrain, ASweptPointStrikesWhereSamplingFirstFindsItUnderground) {
    constexpr int samples = 2000;
    Random random(4);
    int strikes = 0;
    for (int trial = 0; trial < 400; ++trial) {
        const Terrain terrain{random.next(), 50};
        const Vec2 place = somewhere(random, 600);
        // One in two skims the ground.
        const double scale = trial % 2 == 0 ? 1 : 0.05;
        const Vec3 point{place, terrain.height(place) + random.between(0.01, 8) * scale};
        const Vec3 velocity{somewhere(random, 40), random.between(-8, 3) * scale};
        double sampled = infinity;
        for (int at = 0; at <= samples && sampled == infinity; ++at)
            if (const Vec3 there = point + velocity * (1.0 * at / samples); there.z <= terrain.height(there))
                sampled = 1.0 * at / samples;

        const double swept = sweepPointAgainstTerrain(point, velocity, terrain, 1);
        ASSERT_EQ(swept == infinity, sampled == infinity) << trial;
        if (swept == infinity)
            continue;
        ++strikes;
        EXPECT_NEAR(swept, sampled, 1.0 / samples);
        const Vec3 there = point + velocity * swept;
        EXPECT_NEAR(there.z, terrain.height(there), 1e-6);
        EXPECT_LT(dot(terrain.normal(there), normalize(velocity)), 0.01);
    }
    EXPECT_GT(strikes, 100);
    EXPECT_LT(strikes, 300);
}

} // namespace
} // namespace roulis
