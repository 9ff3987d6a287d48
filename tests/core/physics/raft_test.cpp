#include "core/math/portable.h"
#include "core/math/random.h"
#include "core/physics/raft/floating.h"
#include "tests/scenes/scenes.h"

#include <gtest/gtest.h>

namespace roulis {
namespace {

using namespace scenes;

constexpr double density = seaWaterKilogramsPerCubicMetre;

struct Afloat {
    explicit Afloat(int width = 8, int height = 8, double metresPerUnit = 1)
        : hull(hullOf(openRoom(width, height, {.metresPerUnit = metresPerUnit}))),
          raft(launchRaft(hull, calm.swell, Vec2(0), {0, 1}, 0)) {}

    void wait(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            accelerateRaft(raft, hull, calm.swell, {});
            coast(raft.body, tickSeconds);
        }
    }

    double waterplane() const { return 4 * hull.halfSize.x * hull.halfSize.y; }
    double heelDegrees() const {
        return std::acos(std::min((raft.body.pose.rotation * Vec3(0, 0, 1)).z, 1.0)) / radiansPerDegree;
    }

    /// The closed form for a box whose deck is dry and whose bottom is wet.
    double energy() const {
        const RigidBody& body = raft.body;
        const Vec3 up = conjugate(body.pose.rotation) * Vec3(0, 0, 1);
        const double depth = hull.halfSize.z * up.z - body.pose.position.z;
        const double meanSquare = depth * depth + lengthSquared(Vec2(up * hull.halfSize)) / 3;
        return hull.kilograms * (dot(body.velocity, body.velocity) / 2 + seaGravity * body.pose.position.z) +
               dot(body.angularMomentum, body.angularVelocity()) / 2 +
               density * seaGravity * waterplane() * meanSquare / (2 * up.z);
    }

    Ocean calm{0, 0, 50};
    Hull hull;
    Raft raft;
};

TEST(Raft, SettlesAtTheDraughtThatArchimedesGives) {
    for (Afloat afloat : {Afloat(), Afloat(1, 1, 0.01), Afloat(40, 3, 5)}) {
        for (const double cargo : {1.0, 1.7}) {
            afloat.hull.kilograms *= cargo;
            afloat.raft.body.inverseMass /= cargo;
            afloat.raft.body.pose.position.z += 2;
            afloat.wait(60 * ticksPerSecond);
            const double draught = afloat.hull.halfSize.z - afloat.raft.body.pose.position.z;
            EXPECT_NEAR(density * afloat.waterplane() * draught / afloat.hull.kilograms, 1, 1e-9);
        }
    }
}

TEST(Raft, RightsItselfAfterAPushThatLaysItFarOver) {
    for (const Vec3 edge : {Vec3(1, 0, 0), Vec3(0, -1, 0), Vec3(1, 1, 0)}) {
        Afloat afloat;
        applyImpulse(afloat.raft.body, {0, 0, -3.5 * afloat.hull.kilograms}, edge * afloat.hull.halfSize);
        double farthest = 0;
        for (int tick = 0; tick < 20 * ticksPerSecond; ++tick) {
            afloat.wait(1);
            farthest = std::max(farthest, afloat.heelDegrees());
        }
        EXPECT_GT(farthest, 12);
        EXPECT_LT(afloat.heelDegrees(), 1e-3);
    }
}

TEST(Raft, InACalmItsEnergyNeverGrows) {
    Random random(1);
    for (int trial = 0; trial < 30; ++trial) {
        Afloat afloat(1 + trial, 8, trial % 3 == 0 ? 0.1 : 1);
        const auto any = [&] {
            return Vec3(random.between(-1, 1), random.between(-1, 1), random.between(-1, 1));
        };
        const double rest = afloat.energy();
        afloat.raft.body.velocity = any() * Vec3(5, 5, 0.3);
        afloat.raft.body.angularMomentum =
            any() * afloat.hull.inertia() * Vec3(0.3, 0.3, 2) / afloat.hull.halfSize.y;
        const double start = afloat.energy() - rest;
        for (int tick = 0; tick < 10 * ticksPerSecond; ++tick) {
            const double before = afloat.energy();
            afloat.wait(1);
            ASSERT_LE(afloat.energy() - before, 1e-12 * start) << trial << " at " << tick;
        }
        EXPECT_LT(afloat.energy() - rest, start / 3);
    }
}

TEST(Raft, RidesALongSwellWithItsDeckAlongTheSurface) {
    const Ocean gale(25, 5, 50);
    Afloat afloat(2, 2);
    double missed = 0;
    double sloped = 0;
    for (int tick = 0; tick < 60 * ticksPerSecond; ++tick) {
        accelerateRaft(afloat.raft, afloat.hull, gale.swell, {});
        coast(afloat.raft.body, tickSeconds);
        const auto drop = [&](Vec2 way) {
            return gale.swell.height(afloat.raft.place() - way, afloat.raft.seconds()) -
                   gale.swell.height(afloat.raft.place() + way, afloat.raft.seconds());
        };
        const Vec2 downhill = Vec2(drop({1, 0}), drop({0, 1})) / 2.0;
        sloped += lengthSquared(downhill);
        missed += lengthSquared(Vec2(afloat.raft.body.pose.rotation * Vec3(0, 0, 1)) - downhill);
    }
    EXPECT_LT(std::sqrt(missed / sloped), 0.2);
}

TEST(Flotsam, ALightBallFloatsAsDeepAsItsWeightAndAHeavyOneReachesTheBed) {
    const Ocean calm(0, 1, 50);
    const double radius = 0.3;
    const double waterKilograms = density * 4 * pi / 3 * radius * radius * radius;
    const auto after = [&](double share) {
        Flotsam ball{{0, 0, 1}, {2, 0, -8}};
        for (int tick = 0; tick < 20 * ticksPerSecond; ++tick)
            driftBall(ball, radius, share * waterKilograms, calm, 0);
        return ball.position;
    };
    EXPECT_NEAR(after(0.5).z, 0, 1e-3);
    EXPECT_NEAR(after(5.0 / 32).z, radius / 2, 1e-3); // A cap of half the radius holds 5/32 of the ball.
    EXPECT_NEAR(after(2.4).z - radius, calm.terrain.height(after(2.4)), 1e-6);
}

} // namespace
} // namespace roulis
