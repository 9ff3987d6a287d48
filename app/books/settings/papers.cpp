#include "app/books/settings/papers.h"

#include "core/base/text.h"
#include "core/formats/export_option_table.h"

#include <array>
#include <cmath>

namespace roulis {

std::span<const Paper> papers() {
    const auto inches = [](double width, double height) { return Vec2(width, height) * mmPerInch; };
    static const std::array table{
        Paper{"a4", "A4", {210, 297}},
        Paper{"a5", "A5", {148, 210}},
        Paper{"letter", "Letter", {215.9, 279.4}},
        Paper{"5x8in", "5 × 8 in", inches(5, 8)},
        Paper{"5.5x8.5in", "5.5 × 8.5 in", inches(5.5, 8.5)},
        Paper{"6x9in", "6 × 9 in", inches(6, 9)},
        Paper{"7x10in", "7 × 10 in", inches(7, 10)},
        Paper{"8x10in", "8 × 10 in", inches(8, 10)},
        Paper{"8.5x8.5in", "8.5 × 8.5 in", inches(8.5, 8.5)},
        Paper{"8.5x11in", "8.5 × 11 in", inches(8.5, 11)},
    };
    return table;
}

Result<Vec2> parsePaper(std::string_view text) {
    std::string lower = lowerCase(trim(text));
    if (const auto paper = findNamed(papers(), lower, "paper"))
        return (*paper)->sizeMm;
    if (lower.find('x') == std::string::npos)
        return fail(
            "book.unknown-paper"_id,
            "unknown paper {}; choose from a4, a5, letter, or give WxH in millimetres, or inches as 6x9in",
            inQuotes(text));
    const bool inInches = lower.ends_with("in");
    for (const char* unit : {"in", "mm"})
        for (std::size_t at = 0; lower.ends_with(unit) && (at = lower.find(unit)) != std::string::npos;)
            lower.erase(at, 2);
    if (inInches) {
        const Result<Vec2> size = parseSizeMm(lower, 2.76, 196);
        return size ? Result<Vec2>(*size * mmPerInch) : size;
    }
    Result<Vec2> size = parseSizeMm(lower, shortestPaperMm, longestPaperMm);
    if (!size && parseSizeMm(lower, 3, 20))
        return fail("book.paper-unit"_id, "{}; for inches, write {}in", size.error(), trim(lower));
    return size;
}

std::string paperInInches(Vec2 sizeMm) {
    const auto inches = [](double mm) { return std::round(mm / mmPerInch * 100) / 100; };
    return fmt::format("{}x{}in", inches(sizeMm.x), inches(sizeMm.y));
}

} // namespace roulis
