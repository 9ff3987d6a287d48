#include "core/formats/reading/symbols/tile_classes.h"

#include "core/formats/reading/symbols/strokes.h"
#include "core/formats/reading/symbols/wall_mask.h"

#include <algorithm>
#include <map>
#include <span>

namespace roulis::textual {
namespace {

constexpr std::u32string_view solidGlyphs = U"#█▓■⬛🟫🧱";
constexpr std::u32string_view heavyGlyphs = U"Xx%@Ww*▒H";
constexpr std::u32string_view lightGlyphs = U".·░□⬜_";

struct SymbolTally {
    Symbol symbol = 0;
    std::size_t count = 0;
    std::size_t onBorder = 0;
};

/// The commonest come first.
std::vector<SymbolTally> talliesOf(const SymbolGrid& grid) {
    std::map<Symbol, SymbolTally> counts;
    for (int y = 0; y < grid.height; ++y) {
        for (int x = 0; x < grid.width; ++x) {
            SymbolTally& tally = counts[grid.at({x, y})];
            ++tally.count;
            tally.onBorder += grid.isOnBorder({x, y}) ? 1 : 0;
        }
    }
    std::vector<SymbolTally> tallies;
    tallies.reserve(counts.size());
    for (const auto& [symbol, tally] : counts)
        tallies.push_back({symbol, tally.count, tally.onBorder});
    std::ranges::sort(tallies, std::greater(),
                      [](const SymbolTally& tally) { return std::pair(tally.count, tally.symbol); });
    return tallies;
}

/// Above 0 for what people draw walls with, and below it for what they draw floors with.
double wallLikeness(Symbol symbol) {
    if (isAmong(symbol, solidGlyphs))
        return 2.5;
    if (isAmong(symbol, heavyGlyphs) || (symbol != U'_' && isStroke(symbol)))
        return 1.5;
    if (isAmong(symbol, lightGlyphs))
        return -1.5;
    return symbol == U' ' ? -3 : symbol == U'1' ? 0.75 : 0;
}

double shareOf(const std::vector<SymbolTally>& tallies, std::u32string_view symbols,
               std::size_t SymbolTally::* figure) {
    double all = 0;
    double some = 0;
    for (const SymbolTally& tally : tallies) {
        all += static_cast<double>(tally.*figure);
        some += isAmong(tally.symbol, symbols) ? static_cast<double>(tally.*figure) : 0;
    }
    return some / all;
}

bool makesLattice(const SymbolGrid& grid, std::u32string_view walls) {
    const std::optional<TileLattice> lattice = fitTileLattice(grid, WallMask(grid, walls));
    return lattice && lattice->isConvincing();
}

/// A maze is walled in, its floor is of one piece, and it is often a lattice.
double scoreAsWall(const SymbolGrid& grid, const std::vector<SymbolTally>& tallies,
                   const std::u32string& walls) {
    std::vector<std::size_t> sizes(1);
    for (const std::uint32_t piece : WallMask(grid, walls).floorPieces()) {
        sizes.resize(std::max<std::size_t>(sizes.size(), piece + 1));
        ++sizes[piece];
    }
    const auto floor = static_cast<double>(grid.symbols.size() - std::exchange(sizes[0], 0));
    const double joined = static_cast<double>(std::ranges::max(sizes)) / std::max(floor, 1.0);
    const bool cramped = 5 * floor < static_cast<double>(grid.symbols.size());
    return wallLikeness(walls[0]) + 2 * shareOf(tallies, walls, &SymbolTally::onBorder) + 2 * joined +
           (makesLattice(grid, walls) ? 3 : 0) - (cramped ? 2 : 0);
}

/// Lines of any direction are one kind of wall.
std::u32string familyOf(const std::vector<SymbolTally>& tallies, Symbol symbol) {
    std::u32string family{symbol};
    for (const SymbolTally& other : tallies)
        if (other.symbol != symbol && isStroke(symbol) && isStroke(other.symbol))
            family += other.symbol;
    return family;
}

void chooseMainWall(const SymbolGrid& grid, const std::vector<SymbolTally>& tallies, TileClasses& classes) {
    const Symbol ofBorder = std::ranges::max(tallies, {}, &SymbolTally::onBorder).symbol;
    classes.walls = familyOf(tallies, ofBorder);
    if (wallLikeness(ofBorder) > 1 && shareOf(tallies, classes.walls, &SymbolTally::onBorder) > 0.75)
        return;
    double best = scoreAsWall(grid, tallies, classes.walls);
    double second = -infinity;
    for (const SymbolTally& tally : std::span(tallies).first(2)) {
        const std::u32string family = familyOf(tallies, tally.symbol);
        if (isAmong(ofBorder, family))
            continue;
        const double score = scoreAsWall(grid, tallies, family);
        second = std::max(second, std::min(score, best));
        if (score > best) {
            best = score;
            classes.walls = family;
        }
    }
    classes.isCloseCall = best - second < 0.5;
}

Symbol commonestFloor(const std::vector<SymbolTally>& tallies, std::u32string_view walls) {
    Symbol floor = U' ';
    double most = 0;
    for (const SymbolTally& tally : tallies) {
        // In a small maze, a drawn solution or a second kind of wall can outnumber the floor.
        const double weight = static_cast<double>(tally.count) * (wallLikeness(tally.symbol) < 0 ? 4 : 1);
        if (!isAmong(tally.symbol, walls) && weight > most &&
            (tally.count > 2 || !isLetterMark(tally.symbol))) {
            most = weight;
            floor = tally.symbol;
        }
    }
    return floor;
}

void addOtherWalls(const SymbolGrid& grid, const std::vector<SymbolTally>& tallies, TileClasses& classes) {
    constexpr std::size_t mostTries = 4;
    const Symbol floor = commonestFloor(tallies, classes.walls);
    const bool walledIn = shareOf(tallies, {&floor, 1}, &SymbolTally::onBorder) < 0.25;
    std::u32string others;
    std::u32string frequent;
    for (const SymbolTally& tally : tallies) {
        if (tally.symbol == floor || tally.symbol == U' ' || isAmong(tally.symbol, classes.walls))
            continue;
        const bool linesBorder =
            tally.onBorder > 4 && shareOf(tallies, {&tally.symbol, 1}, &SymbolTally::onBorder) > 0.1;
        if (tally.count > 2 && ((walledIn && linesBorder) || isAmong(tally.symbol, solidGlyphs)))
            classes.walls += tally.symbol;
        else if (tally.count > 2)
            frequent += tally.symbol;
        else if (tally.onBorder > 0 && !isLetterMark(tally.symbol))
            others += tally.symbol;
    }
    if (frequent.empty() || makesLattice(grid, classes.walls))
        return;
    std::vector<std::u32string> tries;
    for (const Symbol symbol : frequent.substr(0, mostTries))
        tries.push_back({symbol});
    tries.push_back(frequent);
    tries.push_back(frequent + others);
    for (const std::u32string& more : tries) {
        if (makesLattice(grid, classes.walls + more)) {
            classes.walls += more;
            return;
        }
    }
}

} // namespace

Result<TileClasses> classifyTiles(const SymbolGrid& grid, std::string_view wallChars) {
    constexpr std::size_t mostKinds = 96;
    const std::vector<SymbolTally> tallies = talliesOf(grid);
    const auto tooVaried = [&] {
        return fail("symbols.too-varied"_id,
                    "this grid has {} different values, and no few of them make walls and floor; if it is a "
                    "maze, --wall-chars says what is wall",
                    tallies.size());
    };
    TileClasses classes;
    if (!wallChars.empty()) {
        const Result<std::u32string> named = symbolsNamed(grid, wallChars);
        if (!named)
            return named.failure();
        classes.walls = *named;
    } else if (tallies.size() < 2) {
        return fail("symbols.uniform"_id, "this grid holds nothing but {}, so it is no maze",
                    grid.quoted(tallies[0].symbol));
    } else if (tallies.size() > mostKinds) {
        return tooVaried();
    } else {
        chooseMainWall(grid, tallies, classes);
        addOtherWalls(grid, tallies, classes);
    }
    classes.floor = commonestFloor(tallies, classes.walls);
    classes.borderShare = shareOf(tallies, classes.walls, &SymbolTally::onBorder);
    classes.looksLikeWall = wallLikeness(classes.walls[0]) > 1;
    if (wallChars.empty() && tallies.size() > 5 && classes.borderShare < 0.6 &&
        shareOf(tallies, classes.walls + classes.floor, &SymbolTally::count) < 0.7)
        return tooVaried();
    return classes;
}

} // namespace roulis::textual
