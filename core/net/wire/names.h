// Text that comes from other people.
#pragma once

#include "core/base/result.h"

#include <array>

namespace roulis {

constexpr std::array<std::string_view, 8> botNames{"Agate", "Jasper", "Onyx",   "Opal",
                                                   "Flint", "Beryl",  "Garnet", "Quartz"};

/// Valid UTF-8 on one line. Broken sequences, control characters, and marks that would turn the text around
/// them backwards each become U+FFFD.
std::string plainText(std::string_view bytes);

/// A player's or a room's name, trimmed.
Result<std::string> parseName(std::string_view text);

/// "Ada 2", shortened to fit if need be.
std::string numberedName(std::string_view name, int number);

} // namespace roulis
