#include "core/physics/contacts/rigid_body.h"

#include <algorithm>

namespace roulis {
namespace {

/// The speed that the point gains, along the direction, from a unit impulse there.
double mobility(const RigidBody& body, Vec3 point, Vec3 direction) {
    const Vec3 lever = cross(point - body.pose.position, direction);
    return body.inverseMass + dot(lever, body.spinFrom(lever));
}

void exchange(RigidBody& a, RigidBody& b, Vec3 impulse, Vec3 point) {
    applyImpulse(a, impulse, point);
    applyImpulse(b, -impulse, point);
}

} // namespace

void applyImpulse(RigidBody& body, Vec3 impulse, Vec3 point) {
    body.velocity += impulse * body.inverseMass;
    body.angularMomentum += cross(point - body.pose.position, impulse);
}

double collide(RigidBody& a, RigidBody& b, const BodyContact& contact) {
    const auto relative = [&] { return a.velocityAt(contact.point) - b.velocityAt(contact.point); };
    const auto impulseFor = [&](double speed, Vec3 direction) {
        return speed / (mobility(a, contact.point, direction) + mobility(b, contact.point, direction));
    };
    const double closing = -dot(relative(), contact.normal);
    if (closing <= 0)
        return 0;
    const double push = impulseFor((1 + contact.restitution) * closing, contact.normal);
    exchange(a, b, contact.normal * push, contact.point);

    const Vec3 after = relative();
    const Vec3 slip = after - contact.normal * dot(after, contact.normal);
    if (const double speed = length(slip); speed > 1e-6 * closing) {
        const Vec3 along = slip / speed;
        exchange(a, b, along * -std::min(impulseFor(speed, along), contact.friction * push), contact.point);
    }
    return closing;
}

void coast(RigidBody& body, double seconds) {
    const Vec3 halfTurn = body.angularVelocity() * (seconds / 2);
    body.pose.position += body.velocity * seconds;
    body.pose.rotation = normalize(Rotation(1, halfTurn.x, halfTurn.y, halfTurn.z) * body.pose.rotation);
}

} // namespace roulis
