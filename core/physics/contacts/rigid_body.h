// A body that moves and turns, and the impulses that bodies exchange.
#pragma once

#include "core/math/pose.h"

namespace roulis {

/// The default is immovable: no impulse changes its velocity.
struct RigidBody {
    Pose pose; ///< Of the centre of mass and the principal axes.
    Vec3 velocity{0};
    /// About the centre. It is the state, since unlike the angular velocity it stays as a free body turns.
    Vec3 angularMomentum{0};
    double inverseMass = 0;
    Vec3 inverseInertia{0}; ///< The tensor's diagonal, in the body's own frame.

    /// The angular velocity that this angular momentum would give it.
    Vec3 spinFrom(Vec3 momentum) const {
        return pose.rotation * (inverseInertia * (conjugate(pose.rotation) * momentum));
    }
    Vec3 angularVelocity() const { return spinFrom(angularMomentum); }
    Vec3 velocityAt(Vec3 point) const { return velocity + cross(angularVelocity(), point - pose.position); }
};

struct BodyContact {
    Vec3 point;
    Vec3 normal; ///< Of unit length, from the second body towards the first.
    double restitution = 0;
    double friction = 0; ///< Coulomb's coefficient.
};

void applyImpulse(RigidBody& body, Vec3 impulse, Vec3 point);

/// Gives the two equal and opposite impulses, if they are closing at the contact. Returns that closing speed.
double collide(RigidBody& a, RigidBody& b, const BodyContact& contact);

/// Moves and turns it, under no force, for a time in which it turns little.
void coast(RigidBody& body, double seconds);

} // namespace roulis
