// Text as it looks on a screen: a character in each column.
#pragma once

#include "core/base/result.h"

#include <string>
#include <vector>

namespace roulis::textual {

constexpr std::size_t mostTextBytes = 64 << 20;
constexpr std::size_t mostTextLines = 1'000'000;

/// Refuses more bytes or lines than those.
Result<void> checkTextSize(std::string_view bytes);

/// Tabs become spaces, and what takes no room, such as a terminal's colour codes, is left out.
Result<std::vector<std::u32string>> screenLines(std::string_view bytes);

/// Whether its start has the control characters that text lacks.
bool looksBinary(std::string_view bytes);

} // namespace roulis::textual
