// The archipelago that a seed stands for.
#pragma once

#include "core/game/isles/archipelago.h"

namespace roulis {

/// The autopilot has finished each of its five mazes. The same seed gives the same one on any build.
std::shared_ptr<const Archipelago> provenArchipelago(std::uint64_t seed);

} // namespace roulis
