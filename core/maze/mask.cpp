#include "core/maze/mask.h"

#include "core/base/text.h"

#include <algorithm>

namespace roulis {

Result<Mask> parseTextMask(std::string_view text) {
    if (text.find('\0') != std::string_view::npos)
        return fail("mask.foreign"_id, "neither an image nor UTF-8 text");
    std::vector<std::string_view> rows;
    std::size_t lineNumber = 0;
    for (const std::string_view line : splitLines(text)) {
        ++lineNumber;
        const std::string_view row = trim(line);
        if (row.empty())
            continue;
        if (const std::size_t stray = row.find_first_not_of(".#"); stray != std::string_view::npos)
            return fail(say("mask.letter"_id, "expected '.' for a cell or '#' for none, found {}",
                            inQuotes(row.substr(stray)))
                            .at(linePlace(lineNumber, row.data() - line.data() + stray + 1)));
        if (!rows.empty() && row.size() != rows.front().size())
            return fail(say("mask.ragged"_id, "this row is {} wide, but the first is {}", row.size(),
                            rows.front().size())
                            .at(linePlace(lineNumber)));
        rows.push_back(row);
        if (std::ssize(rows) * std::ssize(row) > maxMaskPixels)
            return fail("mask.too-large"_id, "a mask has at most {} characters", maxMaskPixels);
    }
    if (rows.empty())
        return fail("mask.empty"_id, "the mask is empty: write '.' for a cell and '#' for none");

    Mask mask{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    std::ranges::reverse(rows);
    for (const std::string_view row : rows)
        for (const char mark : row)
            mask.pixels.push_back(mark == '.');
    return mask;
}

} // namespace roulis
