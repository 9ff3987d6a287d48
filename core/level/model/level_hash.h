// A level's identity, for records, ghosts and replays.
#pragma once

#include "core/base/result.h"
#include "core/level/model/level.h"

namespace roulis {

/// Covers what decides a run and nothing else: a new title, theme, sky or medal time leaves it alone.
/// The sea counts only at sea, and the walls' height and the props only if the marble can leave the floor.
std::uint64_t levelHash(const Level& level);

/// Sixteen hexadecimal digits.
std::string hashText(std::uint64_t hash);
Result<std::uint64_t> parseHash(std::string_view text);

} // namespace roulis
