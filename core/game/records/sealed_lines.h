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

/// Reads a file that must be whole: an opening line, any number of others, and a last one, {"end": ticks}.
/// `ticks` gives the number that have been read so far.
Result<void> readSealedFile(std::string_view text, const std::function<void(Json)>& readOpening,
                            const std::function<void(Json)>& readLine,
                            const std::function<std::int64_t()>& ticks);

/// Trimmed, and without the empty ones.
std::vector<std::string_view> filledLines(std::string_view text);

/// On one line, and without the designer's run.
std::string flatLevelJson(Level level);

} // namespace roulis
