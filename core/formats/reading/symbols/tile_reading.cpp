#include "core/formats/reading/symbols/tile_reading.h"

#include "core/formats/reading/symbols/tile_classes.h"
#include "core/formats/reading/symbols/wall_bits.h"
#include "core/formats/reading/symbols/wall_mask.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace roulis::textual {
namespace {

/// How far outside the walls a mark may stand.
constexpr int markReach = 2;

RoughReading asThinWalls(const SymbolGrid& grid, const WallMask& mask, const TileLattice& lattice,
                         Symbol floor) {
    const GridSpot cells = lattice.cells();
    const auto [across, down] = lattice.axes;
    RoughReading rough{WallGrid(cells.x, cells.y)};
    for (std::size_t slot = 0; slot < rough.walls.walls.size(); ++slot) {
        const Square at = rough.walls.squareAt(slot);
        for (const int side : {north, east, south, west})
            if (lattice.hasWall(mask,
                                {2 * at.x + 1 + compass[side].x, 2 * (cells.y - at.y) - 1 - compass[side].y}))
                rough.walls.addWall(at, side);
    }
    const auto bandsAt = [lattice](GridSpot spot) {
        return GridSpot(lattice.axes[0].bandAt(spot.x), lattice.axes[1].bandAt(spot.y));
    };
    const auto squareOf = [cells](GridSpot bands) {
        const GridSpot cell = glm::min(bands / 2, cells - 1);
        return Square(cell.x, cells.y - 1 - cell.y);
    };
    for (std::size_t slot = 0; slot < grid.symbols.size(); ++slot) {
        const Symbol symbol = grid.symbols[slot];
        if (mask.tiles[slot] != 0 || symbol == floor || symbol == U' ')
            continue;
        const GridSpot spot = grid.spotAt(slot);
        if (spot != glm::clamp(spot, mask.low - markReach, mask.high + markReach - 1))
            continue;
        const GridSpot bands = bandsAt(spot);
        Sighting sighting{symbol, spot, squareOf(bands), (bands.x + bands.y) % 2 == 1};
        if (sighting.mayBeWall && bands.x % 2 == 0)
            sighting.side = bands.x == 2 * cells.x ? east : west;
        else if (sighting.mayBeWall)
            sighting.side = bands.y == 2 * cells.y ? south : north;
        rough.sightings.push_back(sighting);
    }
    rough.listedSquare = [&grid, &mask, bandsAt, squareOf](GridSpot spot) {
        return grid.has(spot) && !mask.isWall(spot) ? std::optional(squareOf(bandsAt(spot))) : std::nullopt;
    };
    rough.corner = {across.firstCell - across.wall / 2.0, down.firstCell - down.wall / 2.0};
    rough.cellSize = {across.cell + across.wall, down.cell + down.wall};
    return rough;
}

/// Text is often drawn two or three characters to a tile, since characters are tall.
int charactersPerTile(const SymbolGrid& grid, const WallMask& mask) {
    constexpr std::size_t enoughChanges = 4;
    const std::vector<int> columns = mask.changes(0);
    const auto gcdOf = [](const std::vector<int>& lines, int size) {
        return std::accumulate(lines.begin(), lines.end(), size, [](int a, int b) { return std::gcd(a, b); });
    };
    const int wide = gcdOf(columns, grid.width);
    const bool stretched = grid.origin && grid.step.x == 1 && columns.size() >= enoughChanges && wide <= 3;
    return stretched && gcdOf(mask.changes(1), grid.height) == 1 ? wide : 1;
}

/// One or two ways through a border that is otherwise wall. Any more, and it is just an open map.
void openGaps(WallGrid& walls) {
    const Square last(walls.squares.width - 1, walls.squares.height - 1);
    std::vector<Square> ring;
    Square at(0);
    for (const int side : {east, north, west, south})
        for (int step = 0; step < last[side == east || side == west ? 0 : 1]; ++step, at += compass[side])
            ring.push_back(at);
    std::size_t runs = 0;
    std::size_t free = 0;
    for (std::size_t place = 0; place < ring.size(); ++place) {
        free += walls.has(ring[place]) ? 1 : 0;
        runs += walls.has(ring[place]) && !walls.has(ring[(place + 1) % ring.size()]) ? 1 : 0;
    }
    if (runs > 2 || 4 * free > ring.size())
        return;
    for (const Square gap : ring)
        for (const int side : {north, east, south, west})
            if (const Square beyond = gap + compass[side]; beyond != glm::clamp(beyond, Square(0), last))
                walls.walls[walls.slot(gap)] &= ~(1 << side);
}

/// Round a maze that is no rectangle, spaces are outside it and are no floor.
void fillOutside(const SymbolGrid& grid, WallMask& mask) {
    if (grid.lengths.empty() || std::ranges::min(grid.lengths) == grid.width)
        return;
    const std::vector<std::uint32_t> pieces = mask.floorPieces();
    struct Piece {
        std::size_t tiles = 0;
        std::size_t onBorder = 0;
        bool isPrinted = false;
    };
    std::vector<Piece> facts(std::ranges::max(pieces) + 1);
    for (std::size_t slot = 0; slot < pieces.size(); ++slot) {
        Piece& piece = facts[pieces[slot]];
        ++piece.tiles;
        piece.onBorder += grid.isOnBorder(grid.spotAt(slot)) ? 1 : 0;
        piece.isPrinted |= grid.symbols[slot] != U' ';
    }
    for (std::size_t slot = 0; slot < pieces.size(); ++slot)
        if (const Piece& piece = facts[pieces[slot]];
            facts.size() > 2 && !piece.isPrinted && piece.onBorder * piece.onBorder >= piece.tiles)
            mask.tiles[slot] = 1;
}

RoughReading asFreeTiles(const SymbolGrid& grid, const WallMask& mask, Symbol floor, int wide) {
    RoughReading rough{WallGrid(grid.width / wide, grid.height), asTiles};
    WallGrid& walls = rough.walls;
    const auto squareOf = [wide, height = grid.height](GridSpot spot) {
        return Square(spot.x / wide, height - 1 - spot.y);
    };
    std::vector<bool> present(walls.walls.size());
    for (std::size_t slot = 0; slot < grid.symbols.size(); ++slot) {
        if (mask.tiles[slot] != 0)
            continue;
        const GridSpot spot = grid.spotAt(slot);
        present[walls.slot(squareOf(spot))] = true;
        if (const Symbol symbol = grid.symbols[slot]; symbol != floor && symbol != U' ')
            rough.sightings.push_back({symbol, spot, squareOf(spot), true});
    }
    if (std::ranges::count(present, false) > 0)
        walls.squares.present = std::move(present);
    for (std::size_t slot = 0; slot < walls.walls.size(); ++slot)
        for (const int side : {north, east, south, west})
            if (const Square at = walls.squareAt(slot); !walls.has(at + compass[side]))
                walls.addWall(at, side);
    openGaps(walls);
    rough.listedSquare = [&grid, &mask, squareOf](GridSpot spot) {
        return grid.has(spot) && !mask.isWall(spot) ? std::optional(squareOf(spot)) : std::nullopt;
    };
    rough.cellSize.x = wide;
    return rough;
}

/// The posts and cells of one row that would keep the grid from being a lattice.
int latticeFaults(const WallMask& mask, int row) {
    int faults = 0;
    for (int column = row % 2; column < mask.size.x; column += 2)
        faults += mask.isWall({column, row}) == (row % 2 == 0) ? 0 : 1;
    return faults;
}

/// A short row may have lost nothing but its trailing spaces. One that has lost or gained anything else is
/// refused.
Result<void> checkRowLengths(const SymbolGrid& grid, const WallMask& mask, Symbol floor) {
    std::map<int, int> counts;
    for (const int length : grid.lengths)
        ++counts[length];
    if (counts.size() < 2)
        return {};
    const auto [usual, rows] = *std::ranges::max_element(
        counts, {}, [](const auto& entry) { return std::pair(entry.second, entry.first); });
    if (3 * rows < 2 * grid.height)
        return {};
    bool isLatticeElsewhere = usual % 2 == 1 && grid.height % 2 == 1;
    for (int row = 0; row < grid.height; ++row)
        isLatticeElsewhere &= grid.lengths[row] != usual || latticeFaults(mask, row) == 0;
    for (int row = 0; row < grid.height; ++row) {
        const int length = grid.lengths[row];
        const bool overhangs = length > usual && mask.isWall({length - 1, row}) && grid.height - rows <= 2;
        if (overhangs ||
            (length < usual && (floor != U' ' || (isLatticeElsewhere && latticeFaults(mask, row) > 0))))
            return fail(say("rows.ragged"_id, "this row has {} characters, and should have {}", length, usual)
                            .at(grid.placeOf({std::min(length, usual), row})));
    }
    return {};
}

/// A slip or two in a large lattice would otherwise turn it into a map of tiles without a word.
void doubtNearLattice(const SymbolGrid& grid, const WallMask& mask, RoughReading& rough) {
    constexpr int mostSlips = 2;
    constexpr int smallestSide = 11;
    if (grid.width % 2 == 0 || grid.height % 2 == 0 || std::min(grid.width, grid.height) < smallestSide)
        return;
    std::vector<GridSpot> slips;
    for (int row = 0; row < grid.height && slips.size() <= mostSlips; ++row)
        for (int column = row % 2; column < grid.width; column += 2)
            if (mask.isWall({column, row}) != (row % 2 == 0))
                slips.emplace_back(column, row);
    if (!slips.empty() && slips.size() <= mostSlips)
        rough.doubts.push_back(say("symbols.nearly-lattice"_id,
                                   "walls and cells alternate everywhere but here, so each free "
                                   "tile was made a cell; --read-as tiles confirms that")
                                   .at(grid.placeOf(slips[0])));
}

void doubtClasses(const SymbolGrid& grid, const TileClasses& classes, bool isLattice, RoughReading& rough) {
    const bool isOpen = !isLattice && classes.borderShare < 0.6;
    if (!classes.isCloseCall && !isOpen)
        return;
    const Phrase doubt =
        say("symbols.wall-guessed"_id,
            "{} was taken as wall and {} as floor, which is a guess; --wall-chars settles it",
            grid.quoted(classes.walls[0]), grid.quoted(classes.floor));
    if (classes.isCloseCall || !classes.looksLikeWall)
        rough.doubts.push_back(doubt);
    else
        rough.unlessSolved = doubt;
}

} // namespace

Result<Imported> readTiles(const SymbolGrid& grid, const ListedEnds& listed, const ReadOptions& options) {
    const Result<TileClasses> classes = classifyTiles(grid, options.wallChars);
    if (!classes)
        return classes.failure();
    WallMask mask(grid, classes->walls);
    const bool byTile = options.readAs == asTiles;
    const std::optional<TileLattice> lattice = byTile ? std::nullopt : fitTileLattice(grid, mask);
    if (!lattice && options.readAs == asLattice)
        return fail("symbols.no-lattice"_id,
                    "walls and cells do not alternate in this grid, so it can be read "
                    "only as tiles");
    if (!byTile && (!lattice || classes->floor != U' '))
        if (const Result<void> even = checkRowLengths(grid, mask, classes->floor); !even)
            return even.failure();
    int wide = 1;
    if (!lattice && !byTile) {
        fillOutside(grid, mask);
        wide = charactersPerTile(grid, mask);
    }
    RoughReading rough = lattice ? asThinWalls(grid, mask, *lattice, classes->floor)
                                 : asFreeTiles(grid, mask, classes->floor, wide);
    if (!lattice && !byTile)
        doubtNearLattice(grid, mask, rough);
    if (options.wallChars.empty())
        doubtClasses(grid, *classes, lattice.has_value(), rough);
    else // The user has said what is wall.
        for (Sighting& sighting : rough.sightings)
            sighting.mayBeWall = false;
    return finishReading(grid, std::move(rough), listed);
}

Result<Imported> readValues(const SymbolGrid& grid, const ListedEnds& listed, const ReadOptions& options) {
    if (options.wallChars.empty() && options.readAs != asTiles)
        if (const std::optional<CellBits> bits = bitsOfValues(grid))
            if (std::optional<RoughReading> rough = readWallBits(grid, *bits))
                return finishReading(grid, std::move(*rough), listed);
    return readTiles(grid, listed, options);
}

} // namespace roulis::textual
