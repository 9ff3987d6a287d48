#include "core/physics/marble/flight.h"

#include <algorithm>

namespace roulis {
namespace {

/// When these run out the marble stops: no test is ever skipped.
constexpr int impactsPerTick = 64;
constexpr double wallFriction = 0.3;
/// Walls that kick would keep a marble in the air for ever.
constexpr double mostRestitution = 0.6;
/// Covers what rounding takes off the height of a marble that is level with the floor.
constexpr double floorMargin = 1e-6;

struct NextImpact {
    SweepHit hit;
    bool found = false;
    Vec3 velocity{0}; ///< Of what it hits.
    std::uint32_t item = noItem;
};

class Flight {
public:
    Flight(RigidBody& ball, Vec3 gravity, const RollingConstants& constants, const Airspace& airspace,
           const MovingObstacles& moving)
        : ball_(ball), gain_(gravity * tickSeconds), constants_(constants), airspace_(airspace),
          moving_(moving), radius_(airspace.level().parameters.ballRadius) {}

    FlightTick run() {
        const Vec3 velocity = ball_.velocity + gain_;
        ball_.velocity = {limitLength(velocity, constants_.maxSpeed), velocity.z};
        for (int impact = 0; impact < impactsPerTick; ++impact) {
            const NextImpact next = findNextImpact();
            if (landWithin(next.hit.time))
                return report_;
            coast(ball_, next.hit.time);
            if (!next.found)
                return report_;
            timeLeft_ = std::max(timeLeft_ - next.hit.time, 0.0);
            meet(next);
        }
        ball_.velocity = ball_.angularMomentum = Vec3(0);
        return report_;
    }

private:
    NextImpact findNextImpact() {
        const Vec3 centre = ball_.pose.position;
        const Vec3 end = centre + ball_.velocity * timeLeft_;
        triangles_ = moving_.triangles;
        airspace_.gather({glm::min(centre, end) - radius_, glm::max(centre, end) + radius_}, triangles_);

        NextImpact next{{timeLeft_, Vec3(0)}};
        for (const Triangle& triangle : triangles_)
            if (const auto hit =
                    sweepSphereAgainstTriangle(centre, ball_.velocity, radius_, triangle, next.hit.time))
                next = {*hit, true};
        for (auto [bumper, item] : moving_.bumpers) {
            bumper.centre += bumper.velocity * (tickSeconds - timeLeft_);
            if (const auto hit =
                    sweepCylinders({centre, ball_.velocity, radius_, radius_}, bumper, next.hit.time))
                next = {*hit, true, bumper.velocity, item};
        }
        return next;
    }

    /// The frame covers the floor's edges, so the floor needs no triangles: it is a plane, wherever a cell
    /// is.
    bool landWithin(double seconds) {
        const double height = ball_.pose.position.z - radius_;
        const double descent = -ball_.velocity.z;
        if (descent < 0 || height < -floorMargin || height > descent * seconds)
            return false;
        const double time = height > 0 ? height / descent : 0;
        report_.landedIn = airspace_.locator().cellAt(ball_.pose.position + ball_.velocity * time);
        if (report_.landedIn == outside)
            return false;
        coast(ball_, time);
        RigidBody floor;
        report_.landingSpeed =
            collide(ball_, floor, {Vec3(Vec2(ball_.pose.position), 0), {0, 0, 1}, 0, wallFriction});
        keepToTopSpeed();
        return true;
    }

    void meet(const NextImpact& next) {
        const Vec3 normal = next.hit.normal;
        // As on the floor, a slow impact slides, or a marble on top of a wall would never settle.
        const bool bounces = -dot(ball_.velocity - next.velocity, normal) > 3 * length(gain_);
        RigidBody obstacle{.velocity = next.velocity};
        const double speed =
            collide(ball_, obstacle,
                    {ball_.pose.position - normal * radius_, normal,
                     bounces ? std::min(constants_.restitution, mostRestitution) : 0, wallFriction});
        keepToTopSpeed();
        report_.touched = true;
        if (bounces)
            report_.impacts.push_back({ball_.pose.position, normal, speed, next.item});
    }

    /// An impact can turn spin or a fall into speed over the floor.
    void keepToTopSpeed() {
        if (airspace_.rulebook().topSpeedHoldsInFlight())
            ball_.velocity = {limitLength(ball_.velocity, constants_.maxSpeed), ball_.velocity.z};
    }

    RigidBody& ball_;
    Vec3 gain_; ///< The velocity that gravity adds in a tick.
    const RollingConstants& constants_;
    const Airspace& airspace_;
    const MovingObstacles& moving_;
    double radius_;
    double timeLeft_ = tickSeconds;
    std::vector<Triangle> triangles_;
    FlightTick report_;
};

} // namespace

RigidBody takeOff(const Ball& ball, Vec3 velocity, double radius) {
    const double inertia = 0.4 * radius * radius;
    return {.pose = {{ball.position, radius}},
            .velocity = velocity,
            .angularMomentum = {leftOf(Vec2(velocity)) * (inertia / radius), 0},
            .inverseMass = 1,
            .inverseInertia = Vec3(1 / inertia)};
}

FlightTick flyBall(RigidBody& ball, Vec3 gravity, const RollingConstants& constants, const Airspace& airspace,
                   const MovingObstacles& moving) {
    return Flight(ball, gravity, constants, airspace, moving).run();
}

} // namespace roulis
