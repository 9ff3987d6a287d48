// A user's text, made safe to stand inside a file that has a syntax of its own.
#pragma once

#include <string>
#include <string_view>

namespace roulis {

/// Valid UTF-8 without what XML or DXF cannot hold: control characters, U+FFFE and U+FFFF.
std::string plainLine(std::string_view text);

/// For an element's content or an attribute's value.
std::string xmlText(std::string_view text);

} // namespace roulis
