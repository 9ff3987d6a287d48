#include "core/physics/marble/flight.h"

#include "core/physics/contacts/event_loop.h"

#include <algorithm>

namespace roulis {
namespace {

constexpr int impactsPerTick = 64;
constexpr double wallFriction = 0.3;
/// Walls that kick would keep a marble in the air for ever.
constexpr double mostRestitution = 0.6;
/// Covers what rounding takes off the height of a marble that is level with the floor.
constexpr double floorMargin = 1e-6;

class Flight {
public:
    struct Where {
        Vec3 normal{0};
        Vec3 velocity{0}; ///< Of what it hits.
        std::uint32_t item = noItem;
        CellId floor = outside;
    };
    struct TriangleContact;
    struct BumperContact;
    struct FloorContact;
    using Loop = EventLoop<Flight, TriangleContact, BumperContact, FloorContact>;

    double secondsLeft = tickSeconds;
    FlightTick report;

    Flight(RigidBody& ball, Vec3 gravity, const RollingConstants& constants, const Airspace& airspace,
           const MovingObstacles& moving)
        : ball_(ball), gain_(gravity * tickSeconds), constants_(constants), airspace_(airspace),
          moving_(moving), radius_(airspace.level().parameters.ballRadius) {
        const Vec3 velocity = ball_.velocity + gain_;
        ball_.velocity = {limitLength(velocity, constants_.maxSpeed), velocity.z};
    }

    bool move(double seconds) {
        coast(ball_, seconds);
        return true;
    }

    void halt() { ball_.velocity = ball_.angularMomentum = Vec3(0); }

private:
    bool meet(const Where& next) {
        const Vec3 normal = next.normal;
        // As on the floor, a slow impact slides, or a marble on top of a wall would never settle.
        const bool bounces = -dot(ball_.velocity - next.velocity, normal) > 3 * length(gain_);
        RigidBody obstacle{.velocity = next.velocity};
        const double speed =
            collide(ball_, obstacle,
                    {ball_.pose.position - normal * radius_, normal,
                     bounces ? std::min(constants_.restitution, mostRestitution) : 0, wallFriction});
        keepToTopSpeed();
        report.touched = true;
        if (bounces)
            report.impacts.push_back({ball_.pose.position, normal, speed, next.item});
        return true;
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
    std::vector<Triangle> triangles_;
};

struct Flight::TriangleContact {
    static void find(Flight& flight, Loop::Next& next) {
        const Vec3 centre = flight.ball_.pose.position;
        const Vec3 end = centre + flight.ball_.velocity * flight.secondsLeft;
        flight.triangles_ = flight.moving_.triangles;
        flight.airspace_.gather(
            {glm::min(centre, end) - flight.radius_, glm::max(centre, end) + flight.radius_},
            flight.triangles_);
        for (const Triangle& triangle : flight.triangles_)
            if (const auto hit = sweepSphereAgainstTriangle(centre, flight.ball_.velocity, flight.radius_,
                                                            triangle, next.time))
                next.take(hit->time, {hit->normal});
    }
    static bool resolve(Flight& flight, const Where& where) { return flight.meet(where); }
};

struct Flight::BumperContact {
    static void find(const Flight& flight, Loop::Next& next) {
        const UprightCylinder marble{flight.ball_.pose.position, flight.ball_.velocity, flight.radius_,
                                     flight.radius_};
        for (auto [bumper, item] : flight.moving_.bumpers) {
            bumper.centre += bumper.velocity * (tickSeconds - flight.secondsLeft);
            if (const auto hit = sweepCylinders(marble, bumper, next.time))
                next.take(hit->time, {hit->normal, bumper.velocity, item});
        }
    }
    static bool resolve(Flight& flight, const Where& where) { return flight.meet(where); }
};

/// The frame covers the floor's edges, so the floor needs no triangles: it is a plane, wherever a cell is.
struct Flight::FloorContact {
    static void find(const Flight& flight, Loop::Next& next) {
        const RigidBody& ball = flight.ball_;
        const double height = ball.pose.position.z - flight.radius_;
        const double descent = -ball.velocity.z;
        if (descent < 0 || height < -floorMargin || height > descent * next.time)
            return;
        const double time = height > 0 ? height / descent : 0;
        if (const CellId cell =
                flight.airspace_.locator().topCellAt(ball.pose.position + ball.velocity * time);
            cell != outside)
            next.take(time, {.floor = cell});
    }
    static bool resolve(Flight& flight, const Where& where) {
        RigidBody floor;
        flight.report.landedIn = where.floor;
        flight.report.landingSpeed = collide(
            flight.ball_, floor, {Vec3(Vec2(flight.ball_.pose.position), 0), {0, 0, 1}, 0, wallFriction});
        flight.keepToTopSpeed();
        return false;
    }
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
    Flight flight(ball, gravity, constants, airspace, moving);
    Flight::Loop::run(flight, impactsPerTick);
    return std::move(flight.report);
}

} // namespace roulis
