// What the sea does to a raft: it holds it up, drags at it, and stops it at a beach.
#pragma once

#include "core/physics/raft/hull.h"
#include "core/physics/raft/raft.h"

namespace roulis {

/// Forces on a raft, summed about its centre.
struct Load {
    Vec3 force{0};
    Vec3 torque{0};

    /// `arm` runs from the centre to where the force acts.
    void add(Vec3 applied, Vec3 arm) {
        force += applied;
        torque += cross(arm, applied);
    }
};

/// Level and at rest, on the water as it is at that tick.
Raft launchRaft(const Hull& hull, const Swell& swell, Vec2 place, Vec2 heading, std::int64_t tick);

/// Changes its velocities by a tick of gravity, buoyancy, drag and this load. The caller then moves it.
void accelerateRaft(Raft& raft, const Hull& hull, const Swell& swell, Load load);

/// Moves it for this long, or up to the sea bed and off it again. Returns the speed at which it touched.
std::optional<double> coastOverGround(Raft& raft, const Hull& hull, const Terrain& terrain, double seconds);

/// Gravity less the acceleration of this point of the raft. Both are in the raft's frame.
Vec3 apparentGravity(const Raft& raft, Vec3 point);

/// A loose ball in the water.
struct Flotsam {
    Vec3 position;
    Vec3 velocity;
};

/// Advances it by a tick: it floats if it is lighter than water. Returns whether it lies on the bottom.
bool driftBall(Flotsam& ball, double radius, double kilograms, const Ocean& ocean, double seconds);

} // namespace roulis
