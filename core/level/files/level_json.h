// The .roulis file. It stores the walls themselves, so it never depends on a generator.
#pragma once

#include "core/base/json.h"
#include "core/level/model/level.h"

namespace roulis {

/// The newest. A level is written in the oldest that can hold it.
constexpr int levelFormatVersion = 2;

int oldestFormatFor(const Level& level);

/// Equal levels give equal text.
std::string levelJson(const Level& level);

Result<Level> parseLevel(std::string_view text);
/// For a level inside another document.
Level readLevel(Json json);

} // namespace roulis
