// Numbers and names as users type them. Nothing here depends on the locale.
#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace roulis {

std::string_view trim(std::string_view text);
std::string lowerCase(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);

/// The lines of a text file, without the byte-order mark and without LF, CRLF or CR endings.
std::vector<std::string_view> splitLines(std::string_view text);

/// The user's text in quotes, shortened and on one line, for a message.
std::string quote(std::string_view text);

/// The same as a phrase, so that each language has its own quotation marks.
Phrase inQuotes(std::string_view text);

/// Places in a file: "line 3", "line 3, column 7" and "byte 12".
Phrase linePlace(std::size_t line);
Phrase linePlace(std::size_t line, std::size_t column);
Phrase bytePlace(std::size_t offset);

/// What the C library calls this value of errno.
Phrase systemCause(int number);

/// Refuses NaN and the infinities.
Result<double> parseNumber(std::string_view text);
Result<std::uint64_t> parseUnsigned(std::string_view text);

/// "unknown tiling 'hexx'; choose from square, hex, triangle"
tl::unexpected<Error> unknownName(std::string_view kind, std::string_view name,
                                  std::span<const std::string_view> choices);

/// Looks a name up in a table whose rows have a `name`. `kind` says what the rows are, for the message.
template <class Row>
Result<const Row*> findNamed(std::span<const Row> table, std::string_view name, std::string_view kind) {
    std::vector<std::string_view> names;
    for (const Row& row : table) {
        if (row.name == name)
            return &row;
        names.push_back(row.name);
    }
    return unknownName(kind, name, names);
}

} // namespace roulis
