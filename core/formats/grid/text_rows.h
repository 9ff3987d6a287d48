// The rows of a maze in a text file, as people save them: under a title, and among blank lines.
#pragma once

#include "core/base/result.h"

#include <vector>

namespace roulis {

struct TextRow {
    std::string_view text; ///< Never blank.
    std::size_t line;      ///< Counts from 1.
};

using OpensMaze = bool (*)(std::string_view line);

/// From the first line that `opens` accepts. At most a screenful of other lines may come before it. Refuses
/// a file that is longer than any level could make it.
Result<std::vector<TextRow>> rowsFrom(std::string_view bytes, OpensMaze opens);

/// The same for just the start of a file, which is enough to tell its format.
std::vector<TextRow> firstRows(std::string_view bytes, OpensMaze opens);

/// Whether most of what the line prints is in the alphabet. So a row with a slip in it is still a row, and
/// is refused, where a title is skipped.
bool isMostly(std::string_view line, std::string_view alphabet);

std::string_view withoutTrailingBlanks(std::string_view text);

/// "line 3, column 7: cause". `offset` counts from 0.
tl::unexpected<Error> failAt(const TextRow& row, std::size_t offset, const Phrase& cause);

/// "expected WANTED, found 'x'", at that place.
tl::unexpected<Error> unexpectedAt(const TextRow& row, std::size_t offset, const Phrase& wanted);

/// For a row of `length` characters among rows of `expected`.
tl::unexpected<Error> raggedRow(const TextRow& row, std::size_t length, std::size_t expected);

/// The length that most rows have, so that the odd one out takes the blame even if it is the first.
std::size_t commonestLength(const std::vector<TextRow>& rows);

} // namespace roulis
