#include "core/formats/reading/text/text_reading.h"

#include "core/base/text.h"
#include "core/formats/formats.h"
#include "core/formats/reading/symbols/strokes.h"
#include "core/formats/reading/symbols/tile_reading.h"
#include "core/formats/reading/text/line_lattice.h"
#include "core/formats/reading/text/text_block.h"
#include "core/formats/reading/text/text_lines.h"

#include <algorithm>
#include <numeric>

namespace roulis::textual {
namespace {

/// By their quarters: 1 is the top left, 2 the top right, 4 the bottom left and 8 the bottom right.
constexpr std::u32string_view quarterBlocks = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

/// Half blocks hold two rows of tiles in a line, and quarter blocks two columns as well.
Result<SymbolGrid> withBlocksSplit(SymbolGrid grid) {
    const bool quarters = grid.symbols.find_first_of(U"▘▝▖▌▞▛▗▚▐▜▙▟") != std::u32string::npos;
    if (!quarters && grid.symbols.find_first_of(U"▀▄") == std::u32string::npos)
        return grid;
    const GridSpot parts(quarters ? 2 : 1, 2);
    SymbolGrid fine{grid.width * parts.x, grid.height * parts.y};
    if (const Result<void> checked = checkGridSize(fine.width, fine.height); !checked)
        return checked.failure();
    for (int y = 0; y < fine.height; ++y) {
        fine.lines.push_back(grid.lines[y / 2]);
        for (int x = 0; x < fine.width; ++x) {
            const Symbol symbol = grid.at(GridSpot(x, y) / parts);
            const std::size_t filled = quarterBlocks.find(symbol);
            const int quarter = x % parts.x + 2 * (y % 2);
            const Symbol other = quarter == 0 ? symbol : U' ';
            fine.symbols += filled == std::u32string::npos ? other
                            : (filled >> quarter & 1) != 0 ? U'█'
                                                           : U' ';
        }
    }
    while (fine.height > 1 && fine.symbols.find_last_not_of(U' ') + 1 <= fine.slot({0, fine.height - 1}))
        fine.symbols.resize(fine.slot({0, --fine.height}));
    fine.origin = grid.origin;
    fine.step = grid.step / Vec2(parts);
    return fine;
}

/// "# . #" is "#.#".
SymbolGrid withoutSpacing(SymbolGrid grid) {
    int pitch = 0;
    for (std::size_t slot = 0; slot < grid.symbols.size() && pitch != 1; ++slot)
        if (grid.symbols[slot] != U' ')
            pitch = std::gcd(pitch, grid.spotAt(slot).x);
    if (pitch < 2 || grid.width < 2 * pitch)
        return grid;
    std::u32string symbols;
    for (int y = 0; y < grid.height; ++y)
        for (int x = 0; x < grid.width; x += pitch)
            symbols += grid.at({x, y});
    grid.symbols = std::move(symbols);
    grid.width = (grid.width + pitch - 1) / pitch;
    for (int& length : grid.lengths)
        length = (length + pitch - 1) / pitch;
    if (grid.origin)
        grid.origin->x -= (pitch - 1) / 2.0;
    grid.step.x = pitch;
    return grid;
}

/// Pasting often loses the space before the first underscore.
void restoreFirstIndent(SymbolGrid& grid) {
    const std::u32string_view top = std::u32string_view(grid.symbols).substr(0, grid.width);
    if (top.starts_with(U"_ _") && top.ends_with(U"  ") && grid.at({0, 1}) == U'|')
        std::rotate(grid.symbols.begin(), grid.symbols.begin() + grid.width - 1,
                    grid.symbols.begin() + grid.width);
}

Result<Imported> readAsLines(const SymbolGrid& grid, const ListedEnds& listed, const ReadOptions& options) {
    const Result<std::u32string> named =
        options.wallChars.empty() ? std::u32string() : symbolsNamed(grid, options.wallChars);
    if (!named)
        return named.failure();
    if (!named->empty() && std::ranges::none_of(*named, isStroke))
        return readTiles(grid, listed, options);
    Result<std::optional<RoughReading>> rough = readLineLattice(grid, *named);
    if (!rough)
        return rough.failure();
    if (*rough)
        return finishReading(grid, std::move(**rough), listed);
    if (std::ranges::count_if(grid.symbols, [](Symbol symbol) { return isAmong(symbol, U"/\\"); }) >
        grid.height)
        return fail("text.slanted"_id,
                    "this looks like a maze in text with slanted walls, and Roulis reads only "
                    "square ones from text");
    Result<Imported> imported = readTiles(grid, listed, options);
    if (imported && imported->reading.readAs == asTiles && named->empty())
        addDoubt(*imported,
                 say("text.lines-as-tiles"_id, "the lines keep to no lattice, so each character was "
                                               "taken as a tile; --read-as tiles confirms that"));
    return imported;
}

Result<Imported> readGrid(SymbolGrid grid, const ListedEnds& listed, const ReadOptions& options) {
    if (options.readAs != asTiles && isDrawnInLines(grid)) {
        restoreFirstIndent(grid);
        return readAsLines(grid, listed, options);
    }
    if (options.wallChars.empty() && 5 * std::ranges::count(grid.symbols, U',') > std::ssize(grid.symbols) &&
        grid.symbols.find_first_of(U"01[{\"") != std::u32string::npos)
        return fail("text.broken-array"_id, "this looks like an array, but its values make no whole rows");
    Result<SymbolGrid> fine = withBlocksSplit(std::move(grid));
    if (!fine)
        return fine.failure();
    return readValues(withoutSpacing(std::move(*fine)), listed, options);
}

std::vector<std::string> notesRound(std::span<const std::u32string> lines, const TextBlock& block) {
    constexpr std::size_t reach = 8;
    std::vector<std::string> notes;
    for (std::size_t at = block.first - std::min(block.first, reach);
         at < std::min(lines.size(), block.end + reach); ++at) {
        if (at >= block.first && at < block.end)
            continue;
        notes.emplace_back();
        for (const Symbol symbol : lines[at].substr(0, 80))
            notes.back() += utf8Of(symbol);
    }
    return notes;
}

/// The mark that a letter or a word beside the maze stands for, or else a space.
Symbol markOfLabel(std::u32string_view label) {
    if (label.size() == 1)
        return isLetterMark(label[0]) ? label[0] : U' ';
    std::string word;
    for (const Symbol symbol : label.substr(0, 9))
        word += utf8Of(symbol);
    word = lowerCase(word);
    if (word == "start" || word == "in" || word == "entrance")
        return U'S';
    return word == "end" || word == "exit" || word == "finish" || word == "goal" || word == "out" ? U'E'
                                                                                                  : U' ';
}

/// Writes the labels of a line above or below the maze into the gaps that they stand at.
void moveLabelsIntoGaps(std::u32string_view labels, std::u32string& border, std::u32string_view taken) {
    std::u32string marked = border;
    const std::size_t left = border.find_first_not_of(U' ');
    const std::size_t right = border.find_last_not_of(U' ');
    for (std::size_t at = 0, end = 0; (at = labels.find_first_not_of(U' ', end)) != std::u32string::npos;) {
        end = std::min(labels.find(U' ', at), labels.size());
        const Symbol mark = markOfLabel(labels.substr(at, end - at));
        if (mark == U' ')
            return;
        if (const std::size_t gap = border.find(U' ', std::max(at, left));
            gap < std::min(end, right) && !isAmong(mark, taken))
            marked[gap] = mark;
    }
    border = std::move(marked);
}

void takeLabelsRound(std::vector<std::u32string>& lines, const TextBlock& block) {
    std::u32string taken;
    for (std::size_t at = block.first; at < block.end; ++at)
        for (const Symbol symbol : lines[at])
            if (isLetterMark(symbol) && !isAmong(symbol, taken))
                taken += symbol;
    if (block.first > 0)
        moveLabelsIntoGaps(lines[block.first - 1], lines[block.first], taken);
    if (block.end < lines.size())
        moveLabelsIntoGaps(lines[block.end], lines[block.end - 1], taken);
}

/// A line of words between bars, with a rule under it.
bool hasTableHeadings(std::span<const std::u32string> lines) {
    return std::ranges::adjacent_find(lines, [](std::u32string_view line, std::u32string_view next) {
               return isAmong(U'|', line) && line.find_first_of(U"aeiouAEIOU") != std::u32string::npos &&
                      isAmong(U'-', next) && next.find_first_not_of(U"+-|: ") == std::u32string::npos;
           }) != lines.end();
}

bool isWholeLattice(const Result<Imported>& imported) {
    return imported && imported->reading.readAs == asLattice && imported->reading.sure;
}

/// A blank line may be a row with no walls, or nothing at all. Whichever makes a lattice is right.
Result<Imported> readBlock(std::span<const std::u32string> lines, const TextBlock& block,
                           const std::optional<ListedEnds>& listed, const ReadOptions& options) {
    const auto attempt = [&](bool keepsBlankRows) -> Result<Imported> {
        Result<SymbolGrid> grid = gridOfBlock(lines, block, keepsBlankRows);
        if (!grid)
            return grid.failure();
        const ListedEnds ends =
            listed ? *listed : endsInNotes(notesRound(lines, block), {grid->width, grid->height});
        return readGrid(std::move(*grid), ends, options);
    };
    const auto rows = lines.subspan(block.first, block.end - block.first);
    const auto isBlank = [](const std::u32string& line) {
        return line.find_first_not_of(U' ') == std::u32string::npos;
    };
    const auto blank = std::ranges::find_if(rows, isBlank);
    if (blank == rows.end() || 2 * std::ranges::count_if(rows, isBlank) + 1 >= std::ssize(rows))
        return attempt(false);
    Result<Imported> kept = attempt(true);
    if (isWholeLattice(kept))
        return kept;
    Result<Imported> dropped = attempt(false);
    if (isWholeLattice(dropped) || !kept)
        return dropped;
    if (blank->size() + 1 < block.width)
        addDoubt(*kept, say("text.blank-row"_id, "this empty line was taken as a row with no walls")
                            .at(linePlace(block.first + (blank - rows.begin()) + 1)));
    return kept;
}

bool recognisesText(std::string_view bytes) {
    constexpr std::size_t sniffed = 1 << 18;
    if (looksBinary(bytes))
        return false;
    const Result<std::vector<std::u32string>> lines = screenLines(bytes.substr(0, sniffed));
    return lines && findTextBlock(*lines);
}

Result<Imported> readTextFile(std::string_view bytes, const ReadOptions& options) {
    return readText(bytes, options, std::nullopt);
}

} // namespace

Result<void> checkTextOptions(const ReadOptions& options) {
    if (options.readAs == asTraced)
        return fail("text.not-traced"_id, "only a picture or a drawing can be traced");
    return {};
}

Result<Imported> readText(std::string_view bytes, const ReadOptions& options,
                          std::optional<ListedEnds> listed) {
    if (const Result<void> checked = checkTextOptions(options); !checked)
        return checked.failure();
    Result<std::vector<std::u32string>> lines = screenLines(bytes);
    if (!lines)
        return lines.failure();
    const std::optional<TextBlock> block = findTextBlock(*lines);
    if (!block && hasTableHeadings(*lines))
        return fail("text.table"_id, "this looks like a table of words, and not like a maze");
    if (!block)
        return fail("text.no-maze"_id, "this is text, but no three lines of it look like the rows of a maze");
    takeLabelsRound(*lines, *block);
    Result<Imported> imported = readBlock(*lines, *block, listed, options);
    if (imported && block->rivals > 0)
        addDoubt(*imported, severalMazes(block->rivals + 1).at(linePlace(block->first + 1)));
    return imported;
}

} // namespace roulis::textual

namespace roulis {

const Format textFormat{.name = "text",
                        .label = "Text in any style",
                        .extension = ".txt",
                        .recognises = textual::recognisesText,
                        .read = readWithDefaults<textual::readTextFile>,
                        .readWith = textual::readTextFile};

} // namespace roulis
