// What the wind, the rudder and a mooring do to a raft. Each force is in proportion to the raft's mass, so a
// raft of any size handles alike.
#pragma once

#include "core/physics/raft/floating.h"

namespace roulis {

/// The wind in a reefed sail, and the lines that hold the raft at the origin with its bow to the north.
Load lieAtMooring(Raft& raft, const Hull& hull, const Ocean& ocean);

/// Eases the rudder and the canvas towards the input, trims the boom, and gives the forces that follow.
Load workSailAndRudder(Raft& raft, const Hull& hull, const Ocean& ocean, const Input& input);

/// The wind that a raft under way finds. There is always a breeze, and the sail spills a gale.
Vec2 sailingWind(const Ocean& ocean);

} // namespace roulis
