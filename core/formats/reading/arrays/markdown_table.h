// A table in Markdown, with a bar between each value and the next.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace roulis::textual {

/// The same lines with commas for bars, and with the rule and any headings blank. Nothing if it is no such
/// table.
std::optional<std::string> commasForBars(std::string_view bytes);

} // namespace roulis::textual
