#include "app/cli/tilt_script.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace roulis::cli {
namespace {

constexpr std::array<std::string_view, 3> columnNames{"tick", "tilt_x", "tilt_y"};

/// What the header says about the rows beneath it.
struct Layout {
    char separator;
    std::size_t fieldCount;
    std::array<std::size_t, 3> columns;
    std::size_t hopColumn; ///< Past the last field, if there is none.
};

/// Every field is a number or a column's name, so quotes never hide a separator that matters.
std::vector<std::string> fieldsOf(std::string_view line, char separator) {
    std::vector<std::string> fields;
    for (const std::string_view part : split(line, separator)) {
        std::string field = lowerCase(part);
        std::erase(field, '"');
        fields.emplace_back(trim(field));
    }
    while (!fields.empty() && fields.back().empty())
        fields.pop_back();
    return fields;
}

std::optional<Layout> readHeader(std::string_view line) {
    for (const char separator : {',', ';', '\t'}) {
        const std::vector<std::string> fields = fieldsOf(line, separator);
        Layout layout{separator, fields.size()};
        for (std::size_t at = 0; at < columnNames.size(); ++at)
            layout.columns[at] = std::ranges::find(fields, columnNames[at]) - fields.begin();
        layout.hopColumn = std::ranges::find(fields, "hop") - fields.begin();
        if (std::ranges::max(layout.columns) < fields.size())
            return layout;
    }
    return std::nullopt;
}

Result<TiltRow> readRow(std::vector<std::string> fields, const Layout& layout) {
    if (fields.size() > layout.fieldCount)
        return fail("{} values under {} columns (write decimals with a point)", fields.size(),
                    layout.fieldCount);
    fields.resize(layout.fieldCount);
    std::array<double, 3> values{};
    for (std::size_t at = 0; at < columnNames.size(); ++at) {
        std::string& field = fields[layout.columns[at]];
        if (at > 0) // No tilt reaches a thousand, so a comma in one can only be a decimal mark.
            std::ranges::replace(field, ',', '.');
        if (field.empty())
            return fail("{} is missing", columnNames[at]);
        const Result<double> value = parseNumber(field);
        if (!value)
            return value.failure(columnNames[at]);
        values[at] = *value;
    }
    if (values[0] < 0 || values[0] > 1e15 || values[0] != std::floor(values[0]))
        return fail("tick: {} is not a whole number from 0 up", values[0]);
    const std::string hop = layout.hopColumn < fields.size() ? fields[layout.hopColumn] : "";
    if (!hop.empty() && hop != "0" && hop != "1")
        return fail("hop: {} is neither 0 nor 1", quote(hop));
    return TiltRow{static_cast<std::uint64_t>(values[0]), {values[1], values[2]}, hop == "1"};
}

} // namespace

Result<std::vector<TiltRow>> parseTiltScript(std::string_view text) {
    if (text.find('\0') != std::string_view::npos)
        return fail("not UTF-8 text: save it as CSV in UTF-8");
    std::optional<Layout> layout;
    std::vector<TiltRow> rows;
    std::size_t lineNumber = 0;
    for (const std::string_view line : splitLines(text)) {
        ++lineNumber;
        if (!layout) {
            layout = readHeader(line);
            continue;
        }
        const std::vector<std::string> fields = fieldsOf(line, layout->separator);
        if (fields.empty() || fields.front().starts_with('#'))
            continue;
        const Result<TiltRow> row = readRow(fields, *layout);
        if (!row)
            return row.failure(fmt::format("line {}", lineNumber));
        if (!rows.empty() && row->tick <= rows.back().tick)
            return fail("line {}: tick {} does not come after tick {}", lineNumber, row->tick,
                        rows.back().tick);
        rows.push_back(*row);
    }
    if (!layout)
        return fail("the header line tick,tilt_x,tilt_y is missing");
    return rows;
}

} // namespace roulis::cli
