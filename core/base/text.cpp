#include "core/base/text.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <system_error>

namespace roulis {
namespace {

template <class Number>
bool parseWhole(std::string_view text, Number& value) {
    text = trim(text);
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc{} && end == text.data() + text.size();
}

/// The fewest insertions, deletions, replacements and swaps of neighbours that turn one word into the other.
std::size_t typingDistance(std::string_view from, std::string_view to) {
    std::vector costs(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
    for (std::size_t i = 0; i <= from.size(); ++i) {
        for (std::size_t j = 0; j <= to.size(); ++j) {
            std::size_t& cost = costs[i][j] = i + j;
            if (i > 0 && j > 0)
                cost = std::min({costs[i - 1][j] + 1, costs[i][j - 1] + 1,
                                 costs[i - 1][j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                cost = std::min(cost, costs[i - 2][j - 2] + 1);
        }
    }
    return costs.back().back();
}

} // namespace

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z')
            letter += 'a' - 'A';
    return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::vector<std::string_view> splitLines(std::string_view text) {
    if (text.starts_with("\xEF\xBB\xBF"))
        text.remove_prefix(3);
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        lines.push_back(text.substr(0, end));
        text.remove_prefix(end);
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    }
    return lines;
}

std::string quote(std::string_view text) {
    return inQuotes(text).english();
}

Phrase inQuotes(std::string_view text) {
    constexpr std::size_t longest = 60;
    const std::string escaped = fmt::format("{:?}", text.substr(0, longest));
    return say("text.quoted"_id, "'{}'",
               escaped.substr(1, escaped.size() - 2) + (text.size() > longest ? "..." : ""));
}

Phrase linePlace(std::size_t line) {
    return say("place.line"_id, "line {}", line);
}

Phrase linePlace(std::size_t line, std::size_t column) {
    return say("place.column"_id, "line {}, column {}", line, column);
}

Phrase bytePlace(std::size_t offset) {
    return say("place.byte"_id, "byte {}", offset);
}

Phrase systemCause(int number) {
    return term(std::generic_category().message(number));
}

Result<double> parseNumber(std::string_view text) {
    double value = 0;
    if (!parseWhole(text, value))
        return text.find(',') == std::string_view::npos
                   ? fail("number.invalid"_id, "{} is not a number", inQuotes(text))
                   : fail("number.comma"_id, "{} is not a number (write decimals with a point)",
                          inQuotes(text));
    if (!std::isfinite(value))
        return fail("number.not-finite"_id, "{} is not a finite number", inQuotes(text));
    return value;
}

Result<std::uint64_t> parseUnsigned(std::string_view text) {
    std::uint64_t value = 0;
    if (!parseWhole(text, value))
        return fail("number.not-natural"_id, "{} is not a whole number from 0 to {}", inQuotes(text),
                    UINT64_MAX);
    return value;
}

tl::unexpected<Error> unknownName(std::string_view kind, std::string_view name,
                                  std::span<const std::string_view> choices) {
    const std::string typed = lowerCase(name.substr(0, 60));
    const auto distance = [&](std::string_view choice) {
        const bool related = typed.size() > 2 && (choice.find(typed) != std::string_view::npos ||
                                                  (choice.size() > 2 && typed.starts_with(choice)));
        const std::size_t slips = typingDistance(typed, choice);
        return related ? std::min<std::size_t>(slips, 1 + typed.size() / 4) : slips;
    };
    const auto nearest = std::ranges::min_element(choices, {}, distance);
    const std::string list = fmt::format("{}", fmt::join(choices, ", "));
    if (nearest != choices.end() && distance(*nearest) <= 1 + typed.size() / 4)
        return fail("name.misspelt"_id, "unknown {} {} (did you mean '{}'?); choose from {}", term(kind),
                    inQuotes(name), *nearest, list);
    return fail("name.unknown"_id, "unknown {} {}; choose from {}", term(kind), inQuotes(name), list);
}

} // namespace roulis
