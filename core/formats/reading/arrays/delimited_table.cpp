#include "core/formats/reading/arrays/delimited_table.h"

#include "core/base/text.h"
#include "core/formats/reading/arrays/markdown_table.h"
#include "core/formats/reading/symbols/tile_reading.h"
#include "core/formats/reading/text/text_block.h"
#include "core/formats/reading/text/text_lines.h"

#include <algorithm>
#include <map>

namespace roulis::textual {
namespace {

constexpr std::size_t sniffedTableBytes = 1 << 18;

struct TableRow {
    std::u32string values;
    std::size_t line = 0; ///< Counts from 1.
    bool isPlain = false; ///< Nearly every value is a number, a character or a word that we know.
    bool isTight = false; ///< Every value is one character, with nothing round it.
};

using Table = std::vector<TableRow>;

TableRow tableRow(std::string_view text, char separator, Lexicon& lexicon) {
    TableRow row{.isTight = separator != '\t'};
    std::size_t strange = 0;
    for (std::size_t at = 0; at <= text.size();) {
        const std::size_t end = std::min(text.find(separator, at), text.size());
        std::string_view field = trim(text.substr(at, end - at));
        row.isTight &= end - at == 1 || at == text.size();
        at = end + 1;
        if (field.empty() && separator == ' ')
            continue;
        if (field.size() >= 2 && (field.front() == '"' || field.front() == '\'') &&
            field.back() == field.front())
            field = field.substr(1, field.size() - 2);
        row.values += lexicon.symbolFor(field);
        if (field.size() > 1 || separator == ' ')
            strange += parseNumber(field) || (separator != ' ' && row.values.back() < U'\uFFFD') ? 0 : 1;
    }
    const std::size_t filled = row.values.size() - std::ranges::count(row.values, U' ');
    row.isPlain = row.values.size() >= 3 && (strange == 0 || (separator != ' ' && 5 * strange <= filled));
    return row;
}

bool isNearlyUniform(const TableRow& row) {
    return std::ranges::any_of(row.values.substr(0, 3), [&](Symbol symbol) {
        return 5 * std::ranges::count(row.values, symbol) >= 4 * std::ssize(row.values);
    });
}

bool isBottomAndTop(const Table& table, const TableRow& next) {
    return table.size() > 2 && table.back().line == table[table.size() - 2].line + 1 &&
           isNearlyUniform(table.back()) && isNearlyUniform(next);
}

bool isEmptyRow(const TableRow& row) {
    return row.values.find_first_not_of(U' ') == std::u32string::npos;
}

/// Runs of rows. An empty line parts two only between what may be one's bottom and the other's top.
std::vector<Table> tablesIn(const std::vector<std::string_view>& lines, char separator, Lexicon& lexicon) {
    std::vector<Table> tables(1);
    bool afterGap = false;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        TableRow row = tableRow(lines[at], separator, lexicon);
        row.line = at + 1;
        Table& table = tables.back();
        const bool isAsLong = !table.empty() && row.values.size() == table.back().values.size();
        if (isEmptyRow(row) &&
            !(isAsLong && isAmong(U' ', table.back().values.substr(1, row.values.size() - 2)))) {
            afterGap = true;
            continue;
        }
        const bool isRow = row.isPlain || (isAsLong && !afterGap);
        if (!table.empty() && (!isRow || (afterGap && isBottomAndTop(table, row))))
            tables.emplace_back();
        if (isRow)
            tables.back().push_back(std::move(row));
        afterGap = false;
    }
    for (Table& table : tables)
        while (!table.empty() && (!table.back().isPlain || isEmptyRow(table.back())))
            table.pop_back();
    std::erase_if(tables, [](const Table& table) { return table.size() < 3; });
    return tables;
}

std::size_t areaOfTable(const Table& table) {
    return table.size() * table[table.size() / 2].values.size();
}

/// Between spaces, "1 111 1" is as likely to be a drawing, and single digits are read as one anyway.
bool isTableOfNumbers(const Table& table, const Lexicon& lexicon, std::size_t lines) {
    const auto isMixed = [&](Symbol symbol) {
        const std::string name = lexicon.nameOf(symbol);
        return name.find_first_not_of(name[0]) != std::string::npos;
    };
    const auto isAsLong = [&](const TableRow& row) { return row.values.size() == table[0].values.size(); };
    return 3 * table.size() >= lines && std::ranges::all_of(table, isAsLong) &&
           std::ranges::any_of(table, [&](const TableRow& row) {
               return !row.isTight || std::ranges::any_of(row.values, isMixed);
           });
}

std::optional<char> separatorOf(std::string_view bytes) {
    const std::vector<std::string_view> lines = splitLines(bytes.substr(0, sniffedTableBytes));
    for (const char separator : {',', ';', '\t', ' '}) {
        Lexicon lexicon;
        for (const Table& table : tablesIn(lines, separator, lexicon))
            if (separator != ' ' || isTableOfNumbers(table, lexicon, lines.size()))
                return separator;
    }
    return std::nullopt;
}

bool countsUp(std::u32string_view values, Lexicon& lexicon) {
    const std::size_t first = values.starts_with(U'0') ? 0 : 1;
    for (std::size_t at = 0; at < values.size(); ++at)
        if (values[at] != lexicon.symbolFor(std::to_string(first + at)))
            return false;
    return values.size() >= 3;
}

/// Returns how many columns went from the left.
std::size_t dropMargins(Table& table, Lexicon& lexicon) {
    const std::u32string top = table[0].values.substr(0, table[0].values.find_last_not_of(U' ') + 1);
    if (countsUp(top, lexicon) || (!top.empty() && countsUp(top.substr(1), lexicon)))
        table.erase(table.begin());
    std::size_t left = std::u32string::npos;
    std::size_t right = 0;
    std::u32string firsts;
    for (const TableRow& row : table) {
        left = std::min(left, row.values.find_first_not_of(U' '));
        right = std::max(right, row.values.find_last_not_of(U' ') + 1);
        firsts += row.values[0];
    }
    left = countsUp(firsts, lexicon) ? 1 : std::min(left, right);
    for (TableRow& row : table) {
        row.values.resize(std::min(row.values.size(), right));
        row.values.erase(0, left);
    }
    return left;
}

Result<SymbolGrid> gridOfTable(Table& table, Lexicon lexicon) {
    const std::size_t left = dropMargins(table, lexicon);
    std::map<std::size_t, std::size_t> lengths;
    bool hasEmpties = false;
    for (const TableRow& row : table) {
        ++lengths[row.values.size()];
        hasEmpties |= isAmong(U' ', row.values.substr(0, row.values.find_last_not_of(U' ')));
    }
    const std::size_t width =
        hasEmpties
            ? lengths.rbegin()->first
            : std::ranges::max_element(lengths, {}, [](const auto& entry) { return entry.second; })->first;
    if (const Result<void> checked = checkGridSize(width, table.size()); !checked)
        return checked.failure();
    SymbolGrid grid{static_cast<int>(width), static_cast<int>(table.size()), {}, std::move(lexicon)};
    for (const TableRow& row : table) {
        const std::size_t length = row.values.find_last_not_of(U' ') + 1;
        if (!hasEmpties && length != width)
            return fail(say("array.ragged"_id, "this row has {} values, and should have {}", length, width)
                            .at(linePlace(row.line)));
        grid.symbols.append(row.values, 0, length).append(width - length, U' ');
        grid.lines.push_back(row.line);
    }
    if (std::ranges::all_of(table, &TableRow::isTight) &&
        table.back().line - table[0].line + 1 == table.size()) {
        grid.origin = Vec2(2 * static_cast<double>(left) - 0.5, table[0].line - 1);
        grid.step.x = 2;
    }
    return grid;
}

} // namespace

bool hasDelimitedTable(std::string_view bytes) {
    const std::optional<std::string> plain = commasForBars(
        bytes
            .substr(0, bytes.size() > sniffedTableBytes ? bytes.rfind('\n', sniffedTableBytes) : bytes.size())
            .substr(0, sniffedTableBytes));
    return separatorOf(plain ? std::string_view(*plain) : bytes).has_value();
}

Result<Imported> readDelimitedTable(std::string_view bytes, const ReadOptions& options) {
    if (const Result<void> checked = checkTextSize(bytes); !checked)
        return checked.failure();
    const std::optional<std::string> plain = commasForBars(bytes);
    if (plain)
        bytes = *plain;
    const std::vector<std::string_view> lines = splitLines(bytes);
    const std::optional<char> separator = separatorOf(bytes);
    Lexicon lexicon;
    std::vector<Table> tables = separator ? tablesIn(lines, *separator, lexicon) : std::vector<Table>();
    if (tables.empty())
        return fail("array.no-grid"_id,
                    "no grid was found: expected rows of values, such as [[1, 1, 1], [1, 0, 1]]");
    const std::size_t most = areaOfTable(*std::ranges::max_element(tables, {}, areaOfTable));
    Table& table =
        *std::ranges::find_if(tables, [&](const Table& each) { return 2 * areaOfTable(each) > most; });
    const std::size_t first = table[0].line;
    std::vector<std::string> notes;
    for (std::size_t line = first - std::min<std::size_t>(first - 1, 8);
         line <= std::min(lines.size(), table.back().line + 8); ++line)
        if (line < first || line > table.back().line)
            notes.emplace_back(lines[line - 1].substr(0, 80));

    const Result<SymbolGrid> grid = gridOfTable(table, std::move(lexicon));
    if (!grid)
        return grid.failure();
    Result<Imported> imported = readValues(*grid, endsInNotes(notes, {grid->width, grid->height}), options);
    if (imported && tables.size() > 1)
        addDoubt(*imported, severalMazes(tables.size()).at(linePlace(first)));
    return imported;
}

} // namespace roulis::textual
