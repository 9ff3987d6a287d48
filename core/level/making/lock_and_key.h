// Makes a puzzle of a maze: gates across its route, and the switches that open them down its side passages.
#pragma once

#include "core/level/model/level.h"

#include <optional>

namespace roulis {

/// Adds more locks for a greater share, up to 1, and clears hazards from the ways to their keys. Every key
/// can be reached before its lock, and no order of play shuts the marble in. A board with no maze of cells,
/// or with several floors, gets none.
void addLocksAndKeys(Level& level, double share, std::uint64_t seed);

/// Says why, if the level's scatter asked for locks and got none.
std::optional<Phrase> whyNoLocks(const Level& level);

} // namespace roulis
