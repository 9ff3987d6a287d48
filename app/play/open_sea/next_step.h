// What a player on the open sea should do next, and where. It is worked out from the world alone, so it is
// right however the player came to be where they are.
#pragma once

#include "core/game/world/open_sea/open_sea.h"

namespace roulis {

/// A raft within this distance is worth making for.
constexpr double raftInReachMetres = 32;

enum class Chore {
    none,
    awaitRescue,
    // On the way to a raft.
    goDown,
    rollToJetty,
    rollToShore,
    callRaft,
    board,
    // On deck.
    takeHelm,
    retakeHelm,
    lean,
    awaitMooring,
    land,
    // At the helm.
    backOut,
    setSail,
    sail,
    bearAway,
    spilling,
    refloat,
    slowDown,
    comeAlongside,
    leaveHelm,
    // In the water.
    swimToRaft,
    swimToJetty,
    swimAshore,
    // On the way to a light.
    followPath,
    regainPath,
    climb,
    enterMaze,
    threadMaze,
};

enum class Landmark { none, jetty, shore, raft, cup, highSide, path, flag, gate, brazier };

struct NextStep {
    Chore chore = Chore::none;
    Landmark landmark = Landmark::none;
    Vec3 place{0};                       ///< The landmark's.
    std::optional<Vec2> detour = {};     ///< Where to steer for, while land lies in the way.
    const Island* destination = nullptr; ///< Null once there is nothing left to do.
};

NextStep nextStep(const World& world, std::size_t seat);

} // namespace roulis
