// The sweeps in three dimensions against sampling, and the impulses against the laws of conservation.
#include "core/math/random.h"
#include "core/physics/contacts/rigid_body.h"
#include "core/physics/contacts/triangles.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

namespace roulis {
namespace {

constexpr int samples = 1000;

Vec3 somewhere(Random& random, double reach) {
    return {random.between(-reach, reach), random.between(-reach, reach), random.between(-reach, reach)};
}

struct Nearest {
    Vec3 point;
    std::string_view part;
};

Nearest nearestOn(const Triangle& triangle, Vec3 point) {
    const Vec3 u = triangle[1] - triangle[0];
    const Vec3 v = triangle[2] - triangle[0];
    const Vec3 offset = point - triangle[0];
    const double determinant = dot(u, u) * dot(v, v) - dot(u, v) * dot(u, v);
    const double s = (dot(offset, u) * dot(v, v) - dot(offset, v) * dot(u, v)) / determinant;
    const double t = (dot(offset, v) * dot(u, u) - dot(offset, u) * dot(u, v)) / determinant;
    if (s >= 0 && t >= 0 && s + t <= 1)
        return {triangle[0] + u * s + v * t, "face"};
    Nearest nearest{Vec3(infinity), ""};
    for (std::size_t at = 0; at < 3; ++at) {
        const Vec3 edge = triangle[(at + 1) % 3] - triangle[at];
        const double share = std::clamp(dot(point - triangle[at], edge) / dot(edge, edge), 0.0, 1.0);
        if (const Vec3 on = triangle[at] + edge * share; distance(on, point) < distance(nearest.point, point))
            nearest = {on, share > 0 && share < 1 ? "edge" : "vertex"};
    }
    return nearest;
}

/// The first sample in a second at which the gap is closed, or infinity.
template <class Gap>
double firstOverlap(Gap gapAt) {
    for (int at = 0; at <= samples; ++at)
        if (gapAt(1.0 * at / samples) < 0)
            return 1.0 * at / samples;
    return infinity;
}

TEST(SphereSweep, AgreesWithSamplingOnFacesEdgesAndVertices) {
    Random random(1);
    std::map<std::string_view, int> outcomes;
    for (int trial = 0; trial < 3000; ++trial) {
        const Triangle triangle{somewhere(random, 1.5), somewhere(random, 1.5), somewhere(random, 1.5)};
        const Vec3 centre = somewhere(random, 3);
        const Vec3 velocity = (somewhere(random, 1) - centre) * random.between(0.5, 3);
        const double radius = random.between(0.02, 0.7);
        const auto gapAt = [&](double time) {
            const Vec3 there = centre + velocity * time;
            return distance(there, nearestOn(triangle, there).point) - radius;
        };
        if (gapAt(0) < 0)
            continue;
        const auto hit = sweepSphereAgainstTriangle(centre, velocity, radius, triangle, 1);
        ASSERT_LE(hit ? hit->time : infinity, firstOverlap(gapAt)) << trial;
        if (!hit) {
            ++outcomes["miss"];
            continue;
        }
        const Vec3 there = centre + velocity * hit->time;
        const Nearest nearest = nearestOn(triangle, there);
        ASSERT_NEAR(gapAt(hit->time), 0, 1e-9) << trial;
        ASSERT_NEAR(distance(hit->normal, normalize(there - nearest.point)), 0, 1e-6) << trial;
        ++outcomes[nearest.part];
    }
    for (const std::string_view outcome : {"face", "edge", "vertex", "miss"})
        EXPECT_GT(outcomes[outcome], 100) << outcome;
}

TEST(SphereSweep, TellsAGrazeFromAMissByAHair) {
    Random random(2);
    for (int trial = 0; trial < 2000; ++trial) {
        // A path that is tangent to the triangle's skin, moved a hair in or out.
        const Triangle triangle{somewhere(random, 1.5), somewhere(random, 1.5), somewhere(random, 1.5)};
        const Vec3 outside = somewhere(random, 2);
        const Vec3 touch = nearestOn(triangle, outside).point;
        const Vec3 normal = normalize(outside - touch);
        const Vec3 velocity = normalize(cross(normal, somewhere(random, 1))) * 20.0;
        const auto sweepAt = [&](double height) {
            return sweepSphereAgainstTriangle(touch + normal * height - velocity / 2.0, velocity, 0.3,
                                              triangle, 1);
        };
        ASSERT_FALSE(sweepAt(0.3 + 1e-7)) << trial;
        ASSERT_TRUE(sweepAt(0.3 - 1e-7)) << trial;
    }
}

TEST(SphereSweep, OneThatOverlapsIsStoppedOnlyFromGoingDeeperAndAFlatTriangleStillCounts) {
    const Triangle flat{Vec3(-1, -1, 0), Vec3(1, -1, 0), Vec3(0, 1, 0)};
    EXPECT_EQ(sweepSphereAgainstTriangle({0, 0, 0.29}, {1, 0, -1}, 0.3, flat, 1).value().time, 0);
    EXPECT_FALSE(sweepSphereAgainstTriangle({0, 0, 0.29}, {1, 0, 1}, 0.3, flat, 1));
    const Triangle line{Vec3(-1, 0, 0), Vec3(1, 0, 0), Vec3(1, 0, 0)};
    EXPECT_NEAR(sweepSphereAgainstTriangle({0, 0, 1}, {0, 0, -1}, 0.3, line, 1).value().time, 0.7, 1e-12);
}

TEST(TriangleTree, FindsEveryTriangleInABoxAndFewOthers) {
    Random random(3);
    std::vector<Triangle> all;
    for (int made = 0; made < 2000; ++made) {
        const Vec3 corner = somewhere(random, 10);
        all.push_back({corner, corner + somewhere(random, 0.5), corner + somewhere(random, 0.5)});
    }
    const TriangleTree tree(all);
    for (int trial = 0; trial < 100; ++trial) {
        const Vec3 centre = somewhere(random, 10);
        std::vector<Triangle> found;
        tree.gather({centre - 1.0, centre + 1.0}, found);
        EXPECT_LT(found.size(), 150U);
        for (const Triangle& triangle : all) {
            const bool reaches = distance(nearestOn(triangle, centre).point, centre) < 1;
            ASSERT_TRUE(!reaches || std::ranges::count(found, triangle) == 1);
        }
    }
}

TEST(CylinderSweep, AgreesWithSamplingOnSidesTopsAndBottoms) {
    Random random(4);
    std::map<std::string_view, int> outcomes;
    for (int trial = 0; trial < 4000; ++trial) {
        const auto cylinder = [&] {
            const Vec3 centre = somewhere(random, 3);
            return UprightCylinder{centre, somewhere(random, 2) - centre * 1.5, random.between(0.1, 1),
                                   random.between(0.1, 1)};
        };
        UprightCylinder a = cylinder();
        const UprightCylinder b = cylinder();
        if (trial % 4 == 0) // Level with each other, or one straight above the other.
            a.velocity =
                trial % 8 == 0 ? Vec3(Vec2(a.velocity), b.velocity.z) : Vec3(Vec2(b.velocity), a.velocity.z);
        const auto offsetAt = [&](double time) {
            return a.centre - b.centre + (a.velocity - b.velocity) * time;
        };
        const auto sideGapAt = [&](double time) {
            return length(Vec2(offsetAt(time))) - a.radius - b.radius;
        };
        const auto gapAt = [&](double time) {
            return std::max(sideGapAt(time), std::abs(offsetAt(time).z) - a.halfHeight - b.halfHeight);
        };
        if (gapAt(0) < 0)
            continue;
        const auto hit = sweepCylinders(a, b, 1);
        ASSERT_LE(hit ? hit->time : infinity, firstOverlap(gapAt)) << trial;
        if (!hit) {
            ++outcomes["miss"];
            continue;
        }
        ASSERT_NEAR(gapAt(hit->time), 0, 1e-9) << trial;
        const Vec3 offset = offsetAt(hit->time);
        const bool onSide = sideGapAt(hit->time) > -1e-9;
        ASSERT_NEAR(distance(hit->normal, normalize(offset * (onSide ? Vec3(1, 1, 0) : Vec3(0, 0, 1)))), 0,
                    1e-9);
        const std::string_view end = offset.z > 0 ? "top" : "bottom";
        ++outcomes[onSide ? "side" : end];
    }
    for (const std::string_view outcome : {"side", "top", "bottom", "miss"})
        EXPECT_GT(outcomes[outcome], 100) << outcome;
}

RigidBody anyBody(Random& random) {
    const Vec3 axis = somewhere(random, 1);
    return {{somewhere(random, 2), normalize(Rotation(random.between(-1, 1), axis.x, axis.y, axis.z))},
            somewhere(random, 5),
            somewhere(random, 5),
            random.between(0.1, 3),
            somewhere(random, 1) + 1.2};
}

TEST(Impulses, ConserveLinearAndAngularMomentumAndAddNoEnergy) {
    Random random(5);
    int collisions = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        std::array bodies{anyBody(random), anyBody(random)};
        const auto totals = [&] {
            std::tuple<Vec3, Vec3, double> sums{Vec3(0), Vec3(0), 0};
            for (const RigidBody& body : bodies) {
                const Vec3 momentum = body.velocity / body.inverseMass;
                std::get<0>(sums) += momentum;
                std::get<1>(sums) += body.angularMomentum + cross(body.pose.position, momentum);
                std::get<2>(sums) +=
                    dot(momentum, body.velocity) + dot(body.angularMomentum, body.angularVelocity());
            }
            return sums;
        };
        const bool smooth = trial % 2 == 0;
        const BodyContact contact{somewhere(random, 2), normalize(somewhere(random, 1)), random.unit(),
                                  smooth ? 0 : random.unit()};
        const auto [linear, angular, energy] = totals();
        const double closing = collide(bodies[0], bodies[1], contact);
        const auto [linearAfter, angularAfter, energyAfter] = totals();
        ASSERT_NEAR(distance(linear, linearAfter), 0, 1e-11);
        ASSERT_NEAR(distance(angular, angularAfter), 0, 1e-11);
        ASSERT_LE(energyAfter, energy + 1e-9);
        if (smooth && closing > 0) {
            ++collisions;
            const Vec3 parting = bodies[0].velocityAt(contact.point) - bodies[1].velocityAt(contact.point);
            ASSERT_NEAR(dot(parting, contact.normal), contact.restitution * closing, 1e-9);
        }
    }
    EXPECT_GT(collisions, 400);
}

TEST(Impulses, ASkiddingBallGripsAtFiveSeventhsOfItsSpeed) {
    RigidBody ball{
        .pose = {{0, 0, 1}}, .velocity = {7, 0, -50}, .inverseMass = 1, .inverseInertia = Vec3(2.5)};
    RigidBody floor;
    collide(ball, floor, {{0, 0, 0}, {0, 0, 1}, 0, 1});
    EXPECT_NEAR(distance(ball.velocity, Vec3(5, 0, 0)), 0, 1e-12);
    EXPECT_NEAR(distance(ball.angularVelocity(), Vec3(0, 5, 0)), 0, 1e-12);
}

} // namespace
} // namespace roulis
