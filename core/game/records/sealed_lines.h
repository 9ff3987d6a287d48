// The lines of replay files. Each is a JSON object whose last member is a hash of its own text and of the
// seal before, so a file is good up to wherever it was cut, and an edit shows.
#pragma once

#include "core/base/json.h"
#include "core/level/model/level.h"

namespace roulis {

/// `seal` starts at 0, and is carried from each line to the next.
std::string sealedLine(std::uint64_t& seal, const std::vector<JsonMember>& members);
bool isSealed(std::uint64_t& seal, std::string_view line);
/// The error for a line that is not.
tl::unexpected<Error> altered(std::size_t line);

/// Trimmed, and without the empty ones.
std::vector<std::string_view> filledLines(std::string_view text);

/// On one line, and without the designer's run.
std::string flatLevelJson(Level level);

} // namespace roulis
