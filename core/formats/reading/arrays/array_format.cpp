// A grid of values in CSV, in JSON, or pasted from source code.
#include "core/base/text.h"
#include "core/formats/formats.h"
#include "core/formats/reading/arrays/delimited_table.h"
#include "core/formats/reading/arrays/literal_cells.h"
#include "core/formats/reading/arrays/literal_grids.h"
#include "core/formats/reading/symbols/tile_reading.h"
#include "core/formats/reading/symbols/wall_bits.h"
#include "core/formats/reading/text/text_lines.h"
#include "core/formats/reading/text/text_reading.h"

#include <algorithm>
#include <array>

namespace roulis::textual {
namespace {

bool isGymnasiumName(std::string_view name) {
    constexpr std::array names{"mazemap",    "open",      "umaze",   "smallmaze",
                               "mediummaze", "largemaze", "bigmaze", "hardestmaze"};
    return std::ranges::any_of(names, [&](std::string_view known) {
        return name == known || name.starts_with(std::string(known) + "diverse") ||
               name == std::string(known) + "eval";
    });
}

/// Gymnasium's maps mean a cell for each tile. They are known by their marks, their name, or the very syntax
/// of the pointmaze format. Empty for any other grid.
std::string asPointMaze(const LiteralTree& tree, const LiteralGrid& found, const SymbolGrid& grid) {
    const bool isMember = tree.hasKey(found.whole) && trim(tree.bytes()).starts_with('{');
    if (tree.bytes()[tree[found.whole].offset] != '[' || (isMember && found.name != "mazemap") ||
        tree.isList(found.rows[0][0]))
        return {};
    std::string text = "[";
    for (std::size_t slot = 0; slot < grid.symbols.size(); ++slot) {
        const Symbol symbol = grid.symbols[slot];
        const GridSpot spot = grid.spotAt(slot);
        if (!isAmong(symbol, grid.isOnBorder(spot) ? U"1" : U"01rgcRGC"))
            return {};
        text += spot.x == 0 ? "[" : "";
        text += static_cast<char>(symbol >= U'a' ? symbol - U'a' + U'A' : symbol);
        text += spot.x == grid.width - 1 ? "]," : ",";
    }
    const bool isGymnasiums =
        text.find_first_of("RGC") != std::string::npos || isGymnasiumName(found.name) ||
        (pointMazeFormat.recognises(tree.bytes()) && pointMazeFormat.read(tree.bytes()));
    return isGymnasiums ? text + ']' : std::string();
}

/// Fills in the grid's symbols. Returns the cells' walls, if they list them.
Result<std::optional<CellBits>> readCells(const LiteralTree& tree, const LiteralGrid& found,
                                          SymbolGrid& grid) {
    CellBits bits;
    bool listsSides = false;
    std::optional<LiteralId> unread;
    for (const LiteralIds& row : found.rows) {
        if (std::ssize(row) != grid.width)
            return fail(
                say("array.ragged"_id, "this row has {} values, and should have {}", row.size(), grid.width)
                    .at(tree.placeOf(row[0])));
        for (const LiteralId cell : row) {
            const CellFacts facts = factsOfCell(tree, cell, grid.lexicon);
            grid.symbols += facts.symbol.value_or(U' ');
            bits.cells.push_back(facts.sides.value_or(0));
            bits.isNamed |= facts.namesSides;
            listsSides |= facts.sides.has_value();
            if (!facts.symbol && !facts.sides)
                unread = unread.value_or(cell);
        }
    }
    if (unread && !listsSides)
        return fail(say("array.unknown-cell"_id,
                        "expected a value, or an object with a member such as \"wall\" or "
                        "\"north\"")
                        .at(tree.placeOf(*unread)));
    return listsSides ? std::optional(std::move(bits)) : std::nullopt;
}

/// Says where the values stand in the text, if they are in even columns with a line for each row.
void placeInText(const LiteralTree& tree, const LiteralGrid& found, SymbolGrid& grid) {
    const std::string_view bytes = tree.bytes();
    std::size_t passed = 0;
    glm::ivec2 at(0);
    const auto placeOf = [&](LiteralId value) {
        for (; passed < tree[value].offset; ++passed)
            at = bytes[passed] == '\n' ? glm::ivec2(0, at.y + 1)
                                       : at + glm::ivec2(bytes[passed] == '\t' ? 8 - at.x % 8 : 1, 0);
        return at;
    };
    const glm::ivec2 first = placeOf(found.rows[0].front());
    const glm::ivec2 last = placeOf(found.rows[0].back());
    for (int y = 1; y < grid.height; ++y)
        if (placeOf(found.rows[y].front()) != first + glm::ivec2(0, y) ||
            placeOf(found.rows[y].back()) != last + glm::ivec2(0, y))
            return;
    if (last.y != first.y || last.x == first.x)
        return;
    grid.step.x = (last.x - first.x) / (grid.width - 1.0);
    grid.origin = Vec2(first.x + 0.5 - grid.step.x / 2, first.y);
}

Result<Imported> readLiteralGrid(const LiteralTree& tree, const LiteralGrid& found,
                                 const ReadOptions& options) {
    if (!tree[found.whole].isClosed)
        return fail(say("array.unclosed"_id, "this list is never closed, so the file may be cut off")
                        .at(tree.placeOf(found.whole)));
    const ListedEnds listed = endsInLiterals(tree, found);
    if (!found.text.empty()) {
        // Each level of quoting is shorter than the last, and there are only so many kinds of quote.
        const bool isNested = found.text.size() < tree.bytes().size() && arrayFormat.recognises(found.text);
        Result<Imported> imported =
            isNested ? arrayFormat.readWith(found.text, options) : readText(found.text, options, listed);
        const Phrase place =
            say("place.strings"_id, "in the strings from {}", tree.placeOf(std::max(found.whole, 1U)));
        if (!imported)
            return imported.failure(place);
        imported->reading.toSource.reset();
        for (Phrase& warning : imported->warnings)
            warning = warning.places().empty() ? warning : warning.at(place);
        return imported;
    }
    const std::size_t width =
        found.rows[found.rows.size() > 2 && found.rows[1].size() == found.rows[2].size() ? 1 : 0].size();
    if (const Result<void> checked = checkGridSize(width, found.rows.size()); !checked)
        return checked.failure();
    SymbolGrid grid{static_cast<int>(width), static_cast<int>(found.rows.size())};
    const Result<std::optional<CellBits>> bits = readCells(tree, found, grid);
    if (!bits)
        return bits.failure();
    if (grid.width > 1)
        placeInText(tree, found, grid);
    if (*bits)
        return readCellWalls(grid, **bits, listed);
    if (options.wallChars.empty() && options.readAs != asLattice && !listed.start && !listed.goal) {
        if (const std::string map = asPointMaze(tree, found, grid); !map.empty()) {
            Result<Imported> imported = pointMazeFormat.read(map);
            if (imported)
                imported->reading.readAs = asTiles;
            return imported;
        }
    }
    return readValues(grid, listed, options);
}

bool opensAsJson(std::string_view bytes) {
    const std::string_view text = trim(bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0));
    return text.starts_with('{') && trim(text.substr(1)).starts_with('"');
}

bool recognisesArray(std::string_view bytes) {
    if (looksBinary(bytes))
        return false;
    if (opensAsJson(bytes) || trim(bytes).starts_with("[[") || hasDelimitedTable(bytes))
        return true;
    const Result<LiteralTree> tree = LiteralTree::parse(bytes.substr(0, 1 << 20));
    return tree && findLiteralGrid(*tree);
}

Result<Imported> readArray(std::string_view bytes, const ReadOptions& options) {
    if (const Result<void> checked = checkTextOptions(options); !checked)
        return checked.failure();
    const Result<LiteralTree> tree = LiteralTree::parse(bytes);
    if (!tree)
        return tree.failure();
    const std::optional<LiteralGrid> found = findLiteralGrid(*tree);
    if (!found || (found->whole == 0 && hasDelimitedTable(bytes)))
        return readDelimitedTable(bytes, options);
    Result<Imported> imported = readLiteralGrid(*tree, *found, options);
    if (imported && found->rivals > 0)
        addDoubt(*imported, severalMazes(found->rivals + 1).at(tree->placeOf(found->whole)));
    return imported;
}

} // namespace
} // namespace roulis::textual

namespace roulis {

const Format arrayFormat{.name = "array",
                         .label = "Array in CSV, JSON or source code",
                         .extension = ".csv",
                         .recognises = textual::recognisesArray,
                         .read = readWithDefaults<textual::readArray>,
                         .readWith = textual::readArray};

} // namespace roulis
