// The fields of a raft that decide how it goes on, for fingerprints of a state.
#pragma once

#include "core/math/hash.h"
#include "core/physics/raft/raft.h"

namespace roulis {

inline void addRaft(Hash& hash, const Raft& raft) {
    const RigidBody& body = raft.body;
    const Rotation& turn = body.pose.rotation;
    hash.add(body.pose.position, turn.w, turn.x, turn.y, turn.z, body.velocity, body.angularMomentum);
    hash.add(raft.tick, raft.rudder, raft.canvas);
    for (const Waterline& water : raft.water)
        hash.add(water.height, water.rise);
}

} // namespace roulis
