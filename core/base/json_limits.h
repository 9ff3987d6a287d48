// What is read from JSON can take many times the room of its text, so the text is measured first, in one
// quick pass.
#pragma once

#include "core/base/result.h"

namespace roulis {

constexpr std::size_t maxJsonDepth = 32;
/// Room for the largest level.
constexpr std::size_t maxJsonValues = 64'000'000;
constexpr std::size_t maxJsonListLength = 16'000'000;

/// Syntax is left to the parser.
Result<void> checkJsonLimits(std::string_view text);

} // namespace roulis
