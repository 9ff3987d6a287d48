#include "core/formats/grid/text_rows.h"

#include "core/base/text.h"
#include "core/maze/cell_graph.h"

#include <algorithm>
#include <map>

namespace roulis {
namespace {

constexpr std::size_t sniffedBytes = 1 << 20;
constexpr std::size_t mostBytes = 128 << 20;
/// A single column of cells takes two lines for each.
constexpr std::ptrdiff_t mostLines = 9'000'000;
static_assert(mostLines > 2 * maxCells);

std::vector<TextRow> gatherRows(std::string_view bytes, OpensMaze opens) {
    constexpr std::size_t mostTitleLines = 24;
    std::vector<TextRow> rows;
    std::size_t number = 0;
    std::size_t titles = 0;
    for (const std::string_view line : splitLines(bytes)) {
        ++number;
        if (trim(line).empty())
            continue;
        if (!rows.empty() || opens(line))
            rows.push_back({line, number});
        else if (++titles > mostTitleLines)
            break;
    }
    return rows;
}

} // namespace

Result<std::vector<TextRow>> rowsFrom(std::string_view bytes, OpensMaze opens) {
    if (bytes.size() > mostBytes)
        return fail("rows.too-large"_id, "a maze in text has at most {} MiB", mostBytes >> 20);
    if (std::max(std::ranges::count(bytes, '\n'), std::ranges::count(bytes, '\r')) > mostLines)
        return fail("rows.too-many"_id, "a maze in text has at most {} lines", mostLines);
    return gatherRows(bytes, opens);
}

std::vector<TextRow> firstRows(std::string_view bytes, OpensMaze opens) {
    return gatherRows(bytes.substr(0, sniffedBytes), opens);
}

bool isMostly(std::string_view line, std::string_view alphabet) {
    std::size_t printed = 0;
    std::size_t known = 0;
    for (const char letter : line) {
        if (letter == ' ' || letter == '\t')
            continue;
        ++printed;
        known += alphabet.find(letter) == std::string_view::npos ? 0 : 1;
    }
    return 3 * known >= 2 * printed;
}

std::string_view withoutTrailingBlanks(std::string_view text) {
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

tl::unexpected<Error> failAt(const TextRow& row, std::size_t offset, const Phrase& cause) {
    return fail(cause.at(linePlace(row.line, offset + 1)));
}

tl::unexpected<Error> unexpectedAt(const TextRow& row, std::size_t offset, const Phrase& wanted) {
    if (offset >= row.text.size())
        return failAt(row, offset,
                      say("rows.cut-short"_id, "expected {}, found the end of the line", wanted));
    std::size_t end = offset + 1;
    while (end < row.text.size() && (row.text[end] & 0xC0) == 0x80) // The rest of a character in UTF-8.
        ++end;
    return failAt(row, offset,
                  say("input.expected"_id, "expected {}, found {}", wanted,
                      inQuotes(row.text.substr(offset, end - offset))));
}

tl::unexpected<Error> raggedRow(const TextRow& row, std::size_t length, std::size_t expected) {
    return failAt(row, std::min(length, expected),
                  say("rows.ragged"_id, "this row has {} characters, and should have {}", length, expected));
}

std::size_t commonestLength(const std::vector<TextRow>& rows) {
    std::map<std::size_t, std::size_t> counts;
    std::size_t commonest = 0;
    for (const TextRow& row : rows)
        if (const std::size_t length = withoutTrailingBlanks(row.text).size();
            ++counts[length] > counts[commonest])
            commonest = length;
    return commonest;
}

} // namespace roulis
