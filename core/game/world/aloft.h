// A marble that leaves the floor: its flight, its landing, and its way back if it is lost. Systems for
// step().
#pragma once

#include "core/game/world/world.h"

namespace roulis {

/// The marble's centre is on a ramp. Returns whether it was going that way, and has been thrown.
bool rideRamp(World& world, Entity marble, const Ball& ball, std::uint32_t ramp);

/// For a marble that has rolled through this tick. It hops if its player asks and may. If it may not, and has
/// come down where there is no way on, it is sent back.
void hopOrStay(World& world, Entity marble);

/// Advances a marble that is in the air or in the water. Returns whether it has just landed on the floor.
bool flyMarble(World& world, Entity marble, const RollingConstants& constants);

} // namespace roulis
