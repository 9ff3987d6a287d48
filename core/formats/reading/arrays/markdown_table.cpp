#include "core/formats/reading/arrays/markdown_table.h"

#include "core/base/text.h"

#include <algorithm>
#include <set>
#include <vector>

namespace roulis::textual {
namespace {

/// Empty unless the line is a row of at least three values. Walls that are drawn with bars are no values.
std::vector<std::string_view> valuesBetweenBars(std::string_view line) {
    line = trim(line);
    if (!line.starts_with('|') || !line.ends_with('|') ||
        line.find_first_of("_+/,") != std::string_view::npos)
        return {};
    std::vector<std::string_view> values;
    for (std::size_t at = 1, end = 0; (end = line.find('|', at)) != std::string_view::npos; at = end + 1)
        values.push_back(trim(line.substr(at, end - at)));
    const auto isDrawing = [](std::string_view value) {
        return value.ends_with('-') || value.find(' ') != std::string_view::npos;
    };
    if (values.size() < 3 || std::ranges::any_of(values, isDrawing))
        values.clear();
    return values;
}

bool isMarkdownRule(std::string_view line) {
    return trim(line).starts_with('|') && line.find('-') != std::string_view::npos &&
           line.find_first_not_of("|-: ") == std::string_view::npos;
}

} // namespace

std::optional<std::string> commasForBars(std::string_view bytes) {
    if (bytes.find('|') == std::string_view::npos || bytes.find("+-") != std::string_view::npos)
        return std::nullopt;
    const std::vector<std::string_view> lines = splitLines(bytes);
    std::string text;
    std::size_t rows = 0;
    std::size_t width = 0;
    for (std::size_t at = 0; at < lines.size(); ++at, text += '\n') {
        const std::vector<std::string_view> values = valuesBetweenBars(lines[at]);
        const std::size_t kinds = std::set(values.begin(), values.end()).size();
        const bool isHeading =
            at + 1 < lines.size() && isMarkdownRule(lines[at + 1]) &&
            (values.empty() || kinds == values.size() || (kinds == 1 && values[0].empty()));
        if (rows <= 1 && (isHeading || isMarkdownRule(lines[at])))
            continue;
        if (values.empty() ? trim(lines[at]).starts_with('|') : rows++ > 0 && values.size() != width)
            return std::nullopt;
        width = values.empty() ? width : values.size();
        text += values.empty() ? lines[at] : std::string_view();
        for (std::size_t column = 0; column < values.size(); ++column)
            text.append(column == 0 ? "" : ", ").append(values[column]);
    }
    return rows >= 3 ? std::optional(text) : std::nullopt;
}

} // namespace roulis::textual
