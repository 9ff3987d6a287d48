// Hides a prediction's corrections. What is shown closes on what is predicted as a critically damped spring
// would, so neither its place nor its speed jumps. A marble aboard does so in its deck's frame, and thus
// moves with the raft as that is shown.
#pragma once

#include "core/game/world/open_sea/open_sea.h"

namespace roulis {

/// Where things are seen to be in one tick, by seat.
struct SeaPoses {
    SeaPoses() = default;
    explicit SeaPoses(const World& world);

    std::array<std::optional<Pose>, maxCrew> marbles;
    std::array<std::optional<Pose>, maxCrew> rafts;
    std::array<Vec3, maxCrew> rigs{}; ///< The rudder, the canvas and the boom.
};

/// The two ticks before the present one, the older first.
using SeaTrail = std::array<SeaPoses, 2>;

/// `world` is the prediction, and becomes what to show. The player's own marble is eased faster.
void easeSea(World& world, const SeaTrail& predicted, const SeaTrail& shown, std::size_t ownSeat);

} // namespace roulis
