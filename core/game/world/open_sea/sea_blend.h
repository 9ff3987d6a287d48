// The open sea between two ticks, for the eye.
#pragma once

#include "core/game/world/world.h"

namespace roulis {

/// `after`, with its marbles and rafts `share` of the way to there from `before`. What was put somewhere else
/// in between, as by a rescue, is not drawn on its way. The result is for showing, and not for stepping.
World blendSea(const World& before, const World& after, double share);

} // namespace roulis
