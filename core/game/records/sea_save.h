// A game on the open sea, saved to be resumed: its seed, and the state of its world.
#pragma once

#include "core/game/world/world.h"

namespace roulis {

constexpr std::size_t maxSeaSaveBytes = 64 * 1024;

/// The world must be of a provenArchipelago().
std::string seaSaveText(const World& world);
/// It makes the archipelago again, which takes a moment.
Result<World> parseSeaSave(std::string_view text);

} // namespace roulis
