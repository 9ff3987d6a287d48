// What the wind, the rudder and a mooring do to a raft. Each force is in proportion to the raft's mass, so a
// raft of any size handles alike.
#pragma once

#include "core/physics/raft/floating.h"

namespace roulis {

/// The wind in a reefed sail, and the lines that hold the raft at the origin with its bow to the north.
Load lieAtMooring(Raft& raft, const Hull& hull, const Ocean& ocean);

/// Eases the rudder and the canvas towards the input, and trims the boom. Returns the way that the sail
/// pushes, with a length of 1 when the wind is square upon it.
Vec2 trimRig(Raft& raft, const Input& input, Vec2 apparentWind);
void addOarAndRudder(Load& load, const Raft& raft, const Hull& hull, const Input& input);

/// Both of those, and the sail's force, for a raft that carries a board.
Load workSailAndRudder(Raft& raft, const Hull& hull, const Ocean& ocean, const Input& input);

/// The wind that a raft under way finds. There is always a breeze, and the sail spills a gale.
Vec2 sailingWind(const Ocean& ocean);

} // namespace roulis
