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
    const Result<std::vector<std::u32string>> lines = screenLines(bytes);
    if (!lines)
        return lines.failure();
    const std::optional<TextBlock> block = findTextBlock(*lines);
    if (!block)
        return fail("text.no-maze"_id, "this is text, but no three lines of it look like the rows of a maze");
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
