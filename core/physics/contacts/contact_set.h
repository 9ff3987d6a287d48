// Bodies that lean on each other as well as collide, such as a marble on a deck. Lasting contacts are solved
// together, by equal and opposite impulses. The others are impacts, which the event loop takes in turn.
#pragma once

#include "core/physics/contacts/rigid_body.h"

#include <span>
#include <vector>

namespace roulis {

/// Two bodies that touch, or may do so within the tick. For that long, their surfaces are taken to be flat.
struct Touch {
    RigidBody* first;
    RigidBody* second; ///< Null for what never moves.
    Vec3 point;
    Vec3 normal; ///< Of unit length, from the second towards the first.
    double gap;  ///< Below 0 if they overlap.
    double restitution = 0;
    double friction = 0;
    bool binds = false; ///< It pulls as well as pushes, and draws the gap shut.
};

struct Blow {
    std::size_t touch;
    double speed;
};

/// Moves overlapping bodies apart, the lighter more, and changes no velocity. Later touches have the last
/// word.
void separate(std::span<Touch> touches);

/// Advances the bodies by this long, and no gap closes beyond 0. Returns the impacts.
std::vector<Blow> moveTogether(std::span<RigidBody* const> bodies, std::span<const Touch> touches,
                               double seconds);

} // namespace roulis
