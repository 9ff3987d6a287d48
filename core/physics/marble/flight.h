// The marble in the air: a sphere that is swept from one impact to the next, in the board's frame.
#pragma once

#include "core/physics/contacts/rigid_body.h"
#include "core/physics/marble/airspace.h"
#include "core/physics/marble/rolling.h"

#include <span>

namespace roulis {

struct FlightBumper {
    UprightCylinder cylinder; ///< At the start of the tick.
    std::uint32_t item;
};

/// What moves on the board during one tick.
struct MovingObstacles {
    std::vector<Triangle> triangles; ///< They stand still through the tick.
    std::vector<FlightBumper> bumpers;
};

struct FlightTick {
    bool touched = false;      ///< Anything but the floor.
    CellId landedIn = outside; ///< Where it has come down on the floor, if it has.
    double landingSpeed = 0;
    std::vector<Impact> impacts; ///< Rolling and resting contacts are left out.
};

/// A marble of unit mass that leaves the floor with the spin that it rolled with.
RigidBody takeOff(const Ball& ball, Vec3 velocity, double radius);

/// Advances it by one tick, or until it lands. The floor does not bounce it.
FlightTick flyBall(RigidBody& ball, Vec3 gravity, const RollingConstants& constants, const Airspace& airspace,
                   const MovingObstacles& moving);

} // namespace roulis
