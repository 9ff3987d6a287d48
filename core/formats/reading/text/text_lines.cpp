#include "core/formats/reading/text/text_lines.h"

#include "core/base/text.h"
#include "core/formats/reading/symbols/symbol_grid.h"

#include <algorithm>

namespace roulis::textual {
namespace {

constexpr std::size_t tabColumns = 8;

tl::unexpected<Error> tooMuchText() {
    return fail("rows.too-large"_id, "a maze in text has at most {} MiB", mostTextBytes >> 20);
}

std::u32string screenLine(std::string_view text, std::size_t most) {
    std::u32string line;
    line.reserve(text.size());
    while (!text.empty() && line.size() <= most) {
        if (text.starts_with("\x1B[")) {
            text.remove_prefix(std::min(text.find_first_not_of("0123456789;", 2), text.size() - 1) + 1);
            continue;
        }
        const Symbol symbol = takeSymbol(text);
        if (symbol == U'\t')
            line.append(tabColumns - line.size() % tabColumns, U' ');
        else if (symbol > 0x7F && isAmong(symbol, U" \u00A0\u2002\u2003\u2007\u202F\u3000"))
            line += U' ';
        else if (symbol < 0x7F ? symbol != 0x1A : !isAmong(symbol, U"\u200B\u200D\uFE0E\uFE0F\uFEFF"))
            line += symbol;
    }
    return line;
}

} // namespace

Result<void> checkTextSize(std::string_view bytes) {
    if (bytes.size() > mostTextBytes)
        return tooMuchText();
    if (std::cmp_greater(std::max(std::ranges::count(bytes, '\n'), std::ranges::count(bytes, '\r')),
                         mostTextLines))
        return fail("rows.too-many"_id, "a maze in text has at most {} lines", mostTextLines);
    return {};
}

Result<std::vector<std::u32string>> screenLines(std::string_view bytes) {
    if (const Result<void> checked = checkTextSize(bytes); !checked)
        return checked.failure();
    std::vector<std::u32string> lines;
    std::size_t room = mostTextBytes;
    for (const std::string_view text : splitLines(bytes)) {
        lines.push_back(screenLine(text, room));
        if (lines.back().size() > room)
            return tooMuchText();
        room -= lines.back().size();
    }
    return lines;
}

bool looksBinary(std::string_view bytes) {
    return std::ranges::any_of(bytes.substr(0, 4096), [](unsigned char byte) { return byte < '\t'; });
}

} // namespace roulis::textual
