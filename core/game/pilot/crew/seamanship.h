// How the autopilot sails a crewed raft from one jetty to another.
#pragma once

#include "core/game/world/open_sea/open_sea.h"

namespace roulis {

/// From the middle of the raft to the side of the island's jetty.
double metresOffJetty(const Raft& raft, const Island& island);
/// Whether it has come near enough for the lines to do the rest.
bool isAlongside(const Raft& raft, const Island& island);
/// Whether it lies where its crew can hop ashore.
bool isMoored(const Raft& raft, const Island& island);

/// Where to steer for now, to reach the island's jetty without touching any shore.
Vec2 nextMark(const Archipelago& isles, Vec2 place, const Island& destination);
/// The rudder and the sail that take it there. It backs out of a berth, and slows down for the next.
Input steerForJetty(const World& world, const Raft& raft, const Island& destination);

} // namespace roulis
