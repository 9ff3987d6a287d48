// The state of a raft, in the sea's frame and in metres. floating.h and sailing.h move it.
#pragma once

#include "core/level/model/input.h"
#include "core/physics/contacts/rigid_body.h"

#include <array>

namespace roulis {

/// The water at one of the places where the hull's buoyancy is sampled.
struct Waterline {
    double height = 0;
    double rise = 0; ///< In metres a second, until the next sample.
};

struct Raft {
    RigidBody body;        ///< Its x is to starboard, and its y towards the bow.
    std::int64_t tick = 0; ///< On the sea's clock, which is below zero before the run starts.
    std::array<Waterline, 16> water{};
    Vec3 acceleration{0}; ///< Over the last tick, apart from impacts.
    Vec3 angularAcceleration{0};
    double rudder = 0;      ///< From -1, hard to port, to 1.
    double canvas = 0;      ///< The share of the sail that is set.
    double boomRadians = 0; ///< Anticlockwise from pointing aft.

    double seconds() const { return static_cast<double>(tick) * tickSeconds; }
    Vec2 place() const { return body.pose.position; }
    /// Level, and of unit length.
    Vec2 heading() const { return normalize(Vec2(body.pose.rotation * Vec3(0, 1, 0))); }
};

} // namespace roulis
