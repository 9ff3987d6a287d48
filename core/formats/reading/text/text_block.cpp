#include "core/formats/reading/text/text_block.h"

#include "core/base/text.h"
#include "core/formats/reading/symbols/strokes.h"

#include <algorithm>
#include <map>
#include <set>

namespace roulis::textual {
namespace {

using Line = std::u32string_view;
constexpr Line hexDigits = U"0123456789ABCDEFabcdef";

Line printedPart(Line line) {
    return line.substr(0, line.find_last_not_of(U' ') + 1);
}

std::size_t inkOf(Line line) {
    return line.size() - std::ranges::count(line, U' ');
}

bool isLetter(Symbol symbol) {
    return ((symbol | 0x20) >= U'a' && (symbol | 0x20) <= U'z') || (symbol >= 0xC0 && symbol < 0x2000) ||
           (symbol >= 0x3040 && symbol < 0xA000);
}

bool isProse(Line line) {
    std::u32string kinds;
    std::size_t letters = 0;
    for (const Symbol symbol : line) {
        letters += isLetter(symbol) ? 1 : 0;
        if (isLetter(symbol) && kinds.size() < 7 && !isAmong(symbol, kinds))
            kinds += symbol;
    }
    return kinds.size() >= 5 && 4 * letters >= inkOf(line) &&
           kinds.find_first_not_of(hexDigits) != Line::npos;
}

/// A note may follow a row, two spaces or more beyond the usual width.
Line withoutNote(Line line, std::size_t width) {
    const Line beyond = line.substr(std::min(width, line.size()));
    const bool isNote =
        beyond.starts_with(U' ') && inkOf(beyond) > 1 &&
        std::ranges::any_of(beyond, [](Symbol symbol) { return isLetter(symbol) || symbol == U'<'; }) &&
        std::ranges::none_of(beyond,
                             [&](Symbol symbol) { return symbol != U' ' && symbol == line[width - 1]; });
    return printedPart(isNote ? line.substr(0, width) : line);
}

/// A size, or a place.
bool isPairOfNumbers(Line line) {
    const std::size_t comma = line.find(U',');
    return line.size() < 12 && comma != Line::npos && comma == line.rfind(U',') &&
           line.find_first_not_of(U"0123456789, ") == Line::npos;
}

/// What the rows of the likeliest maze have in common.
class RowStyle {
public:
    explicit RowStyle(std::span<const std::u32string> lines) {
        const std::span<const std::u32string> run = heaviestRun(lines);
        std::map<std::size_t, std::size_t> rowsOfLength;
        for (const Line line : run)
            ++rowsOfLength[printedPart(line).size()];
        for (std::size_t most = 0; const auto& [length, count] : rowsOfLength) {
            if (const std::size_t weight = count * std::min<std::size_t>(length, 8); weight >= most) {
                most = weight;
                width = length;
            }
        }
        std::map<Symbol, std::size_t> rowsWith;
        std::size_t rows = 0;
        for (const Line line : run) {
            const bool isShort = 2 * printedPart(line).size() < width; // Its letters are likely a word.
            rows += isShort ? 0 : 1;
            for (const Symbol symbol : std::set(line.begin(), line.end()))
                rowsWith[symbol] += isShort && isLetter(symbol) ? 0 : 1;
        }
        for (const auto& [symbol, count] : rowsWith)
            if (symbol != U' ' && count >= std::max<std::size_t>(2, rows / 5))
                alphabet_.insert(symbol);
        completeFamilies();
    }

    std::size_t known(Line line) const {
        return std::ranges::count_if(line, [&](Symbol symbol) { return alphabet_.contains(symbol); });
    }

    bool isRow(Line whole) const {
        const Line line = withoutNote(whole, width);
        int word = 0;
        for (std::size_t at = 0; at < line.size() && word < 3; ++at) {
            const bool stray = isLetter(line[at]) && !alphabet_.contains(line[at]);
            word = !stray ? 0 : at > 0 && line[at] == line[at - 1] ? word : word + 1;
        }
        return word < 3 && !line.empty() && !isPairOfNumbers(line) && 2 * known(line) >= inkOf(line) &&
               (2 * known(line) > inkOf(line) || line.size() + 2 >= width);
    }

    /// Whether it could be the top or the bottom of a maze.
    bool isClosed(Line line) const {
        line = printedPart(line);
        line.remove_prefix(std::min(line.find_first_not_of(U' '), line.size()));
        std::map<Symbol, std::size_t> counts;
        for (const Symbol symbol : line)
            ++counts[isStroke(symbol) || symbol == U'o' ? U'+' : symbol];
        return std::ranges::any_of(counts, [&](const auto& entry) {
            return entry.first != U' ' && 5 * entry.second >= 4 * line.size();
        });
    }

    std::size_t width = 0;

private:
    static std::span<const std::u32string> heaviestRun(std::span<const std::u32string> lines) {
        std::span<const std::u32string> heaviest;
        std::size_t most = 0;
        std::size_t ink = 0;
        for (std::size_t first = 0, at = 0; at < lines.size(); ++at) {
            if (isProse(lines[at])) {
                first = at + 1;
                ink = 0;
            } else if ((ink += inkOf(lines[at])) > most) {
                most = ink;
                heaviest = lines.subspan(first, at + 1 - first);
            }
        }
        return heaviest;
    }

    /// The top and the bottom row use characters that the rest do not.
    void completeFamilies() {
        const auto isDrawing = [](Symbol symbol) { return symbol >= 0x2500 && symbol < 0x25A0; };
        if (std::ranges::any_of(alphabet_, isDrawing))
            for (Symbol symbol = 0x2500; isDrawing(symbol); ++symbol)
                alphabet_.insert(symbol);
        if (alphabet_.contains(U'|'))
            alphabet_.insert({U'+', U'-', U'_', U',', U'.'});
        if (known(hexDigits) >= 6)
            alphabet_.insert(hexDigits.begin(), hexDigits.end());
    }

    std::set<Symbol> alphabet_;
};

bool resembles(Line one, Line other) {
    std::size_t differing = std::max(one.size(), other.size());
    for (std::size_t at = 0; at < std::min(one.size(), other.size()); ++at)
        differing -= one[at] == other[at] ? 1 : 0;
    return 8 * differing <= one.size();
}

/// Runs of rows with no other line between them.
std::vector<TextBlock> runsOfRows(std::span<const std::u32string> lines, const RowStyle& style) {
    std::vector<TextBlock> runs;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const bool follows = !runs.empty() && runs.back().end == at;
        // Between two rows, a line with a label or many marks in it is a row too.
        const auto isBetweenRows = [&] {
            return follows && at + 1 < lines.size() && style.known(lines[at]) >= 2 &&
                   printedPart(lines[at]).size() + 2 >= style.width && style.isRow(lines[at + 1]) &&
                   (!style.isClosed(lines[at - 1]) || !style.isClosed(lines[at + 1]));
        };
        if (!style.isRow(lines[at]) && !isBetweenRows())
            continue;
        if (!follows)
            runs.push_back({at, at});
        ++runs.back().end;
    }
    return runs;
}

/// Whether the blank lines between two runs belong to one maze, which began at `top`.
bool continuesAcross(std::span<const std::u32string> lines, const RowStyle& style, std::size_t top,
                     const TextBlock& before, const TextBlock& after) {
    const auto between = lines.subspan(before.end, after.first - before.end);
    if (between.size() > 2 || std::ranges::any_of(between, [](Line line) { return inkOf(line) > 0; }))
        return false;
    const std::size_t shorter = std::min(before.end - before.first, after.end - after.first);
    if (between[0].size() + 1 >= style.width ||
        (before.end - before.first == 1 && after.end - after.first == 1))
        return true;
    const bool areBothClosed = style.isClosed(lines[before.end - 1]) && style.isClosed(lines[after.first]);
    const bool beginsAgain =
        shorter >= 3 && resembles(printedPart(lines[top]), printedPart(lines[after.first]));
    return !areBothClosed && !beginsAgain;
}

/// A size line, or a rule under a title.
bool isTrimming(Line line, Line inner, const RowStyle& style) {
    line = printedPart(line);
    inner = printedPart(inner);
    const std::size_t indent = std::min(line.find_first_not_of(U' '), line.size());
    const Line printed = line.substr(indent);
    if (inner.empty() || line.empty())
        return 2 * line.size() < style.width;
    const bool isRule = printed.find_first_not_of(printed[0]) == Line::npos && isAmong(printed[0], U"-=~");
    if (isRule && style.known(U"|") > 0)
        return !isAmong(U'|', inner) || line.size() > inner.size() + 2;
    if (line.find_first_not_of(U"0123456789 ,x") == Line::npos && line.size() != inner.size() &&
        (2 * line.size() < inner.size() ||
         (!isAmong(U' ', inner.substr(std::min(indent, inner.size()))) &&
          printed.find_first_of(U" ,") != Line::npos && printed.size() < 10)))
        return true;
    return 3 * printed.size() < 2 * inkOf(inner) &&
           (style.isClosed(inner) ||
            std::ranges::none_of(
                printed, [&](Symbol symbol) { return symbol != U' ' && isAmong(symbol, inner); }));
}

void trimBlock(std::span<const std::u32string> lines, const RowStyle& style, TextBlock& block) {
    constexpr std::size_t deepest = 4;
    const auto depthOf = [&](std::size_t edge, std::ptrdiff_t step) {
        std::size_t depth = 0;
        for (std::size_t tried = 0; tried < deepest && tried + 3 < block.end - block.first; ++tried) {
            const std::size_t at = edge + step * tried;
            const Line line = printedPart(lines[at]);
            if (isTrimming(line, lines[at + step], style) &&
                (tried == depth || 2 * line.size() < style.width))
                depth = tried + 1;
            else if (2 * line.size() >= style.width)
                break;
        }
        return depth;
    };
    block.first += depthOf(block.first, 1);
    block.end -= depthOf(block.end - 1, -1);
}

std::size_t quoteLength(std::span<const Line> rows) {
    for (const Line quote : {U"> ", U"// ", U"-- "})
        if (std::ranges::all_of(rows, [&](Line row) { return row.starts_with(quote); }))
            return quote.size();
    // A hash may be the maze's own wall. It opens a comment if a whole border follows it.
    const auto isSolid = [](Line row) { return row.size() > 4 && !isAmong(U' ', row.substr(2, 3)); };
    const bool isComment =
        !rows.empty() && std::ranges::all_of(rows, [](Line row) { return row.starts_with(U"# "); }) &&
        (isSolid(rows.front()) || isSolid(rows.back())) &&
        std::ranges::count_if(rows, [](Line row) { return row.size() < 3 || row[2] == U' '; }) <= 1;
    return isComment ? 2 : 0;
}

std::vector<int> numbersIn(std::string_view line) {
    std::vector<int> numbers;
    for (std::size_t at = 0; (at = line.find_first_of("0123456789", at)) != std::string_view::npos;) {
        const std::size_t end = std::min(line.find_first_not_of("0123456789", at), line.size());
        numbers.push_back(static_cast<int>(std::min<std::uint64_t>(
            parseUnsigned(line.substr(at, end - at)).value_or(mostSquares), mostSquares)));
        at = end;
    }
    return numbers;
}

} // namespace

std::optional<TextBlock> findTextBlock(std::span<const std::u32string> lines) {
    const RowStyle style(lines);
    if (style.width < 3)
        return std::nullopt;
    const std::vector<TextBlock> runs = runsOfRows(lines, style);
    std::vector<TextBlock> blocks;
    for (std::size_t at = 0; at < runs.size(); ++at) {
        if (at > 0 && continuesAcross(lines, style, blocks.back().first, runs[at - 1], runs[at]))
            blocks.back().end = runs[at].end;
        else
            blocks.push_back({runs[at].first, runs[at].end, style.width});
    }
    std::vector<std::size_t> weights;
    for (TextBlock& block : blocks) {
        trimBlock(lines, style, block);
        std::size_t area = 0;
        for (const Line line : lines.subspan(block.first, block.end - block.first))
            area += style.known(line);
        weights.push_back(block.end - block.first >= 3 ? area : 0);
    }
    const std::size_t most = weights.empty() ? 0 : std::ranges::max(weights);
    if (most == 0)
        return std::nullopt;
    const auto chosen = std::ranges::find_if(weights, [&](std::size_t weight) { return 2 * weight > most; });
    TextBlock block = blocks[chosen - weights.begin()];
    block.rivals = std::ranges::count_if(weights, [&](std::size_t weight) { return 8 * weight > most; }) - 1;
    return block;
}

Result<SymbolGrid> gridOfBlock(std::span<const std::u32string> lines, const TextBlock& block,
                               bool keepsBlankRows) {
    SymbolGrid grid;
    std::vector<Line> rows;
    for (std::size_t at = block.first; at < block.end; ++at) {
        if (const Line row = withoutNote(lines[at], block.width); keepsBlankRows || !row.empty()) {
            rows.push_back(row);
            grid.lines.push_back(at + 1);
        }
    }
    const std::size_t quote = quoteLength(rows);
    std::size_t indent = Line::npos;
    std::size_t right = 0;
    for (const Line row : rows) {
        indent = std::min(indent, row.find_first_not_of(U' ', quote));
        right = std::max(right, row.size());
    }
    if (const Result<void> checked = checkGridSize(right - std::min(indent, right), rows.size()); !checked)
        return checked.failure();
    grid.width = static_cast<int>(right - indent);
    grid.height = static_cast<int>(rows.size());
    grid.symbols.reserve(rows.size() * grid.width);
    for (Line row : rows) {
        row.remove_prefix(std::min(indent, row.size()));
        grid.lengths.push_back(static_cast<int>(row.size()));
        grid.symbols.append(row).append(grid.width - row.size(), U' ');
    }
    grid.step.y = static_cast<double>(grid.lines.back() - grid.lines.front()) / std::max(1, grid.height - 1);
    grid.origin = Vec2(indent, static_cast<double>(grid.lines.front()) - 0.5 - grid.step.y / 2);
    return grid;
}

ListedEnds endsInNotes(std::span<const std::string> notes, GridSpot size) {
    ListedEnds named{.isOrdered = false};
    std::vector<GridSpot> bare;
    for (const std::string& note : notes) {
        const std::string line = lowerCase(note);
        const std::vector<int> numbers = numbersIn(line);
        if (numbers.size() != 2 || line.size() > 40)
            continue;
        const GridSpot pair(numbers[0], numbers[1]);
        const auto opensWith = [&](std::initializer_list<std::string_view> words) {
            const std::size_t first = std::min(line.find_first_not_of(" #/*-"), line.size());
            return std::ranges::any_of(
                words, [&](std::string_view word) { return line.substr(first).starts_with(word); });
        };
        if (opensWith({"start", "entr"}))
            named.start = pair;
        else if (opensWith({"end", "goal", "exit", "finish"}))
            named.goal = pair;
        else if (line.find_first_not_of("0123456789 \t,;()") == std::string::npos && pair != size &&
                 pair != GridSpot(size.y, size.x))
            bare.push_back(pair);
    }
    if (named.start || named.goal || bare.size() != 2)
        return named;
    return {bare[0], bare[1], false, false};
}

} // namespace roulis::textual
