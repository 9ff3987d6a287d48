#include "core/formats/reading/symbols/wall_mask.h"

#include <algorithm>

namespace roulis::textual {
namespace {

constexpr int thickestWall = 4;
constexpr int widestCell = 8;
constexpr int thickestBorder = 6;
constexpr std::size_t mostBandings = 8;
constexpr std::array<GridSpot, 4> besideTile{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

GridSpot spotOn(int axis, int along, int across) {
    return axis == 0 ? GridSpot(along, across) : GridSpot(across, along);
}

/// How many lines in from one edge of the box are mostly wall.
int borderDepth(const WallMask& mask, int axis, int from, int step) {
    int depth = 0;
    for (int line = from; depth < thickestBorder && line >= mask.low[axis] && line < mask.high[axis];
         line += step) {
        int walls = 0;
        for (int across = mask.low[1 - axis]; across < mask.high[1 - axis]; ++across)
            walls += mask.isWall(spotOn(axis, line, across)) ? 1 : 0;
        if (3 * walls < 2 * (mask.high - mask.low)[1 - axis])
            break;
        ++depth;
    }
    return std::max(depth, 1);
}

bool changesOnlyBetween(const TileBands& bands, const std::vector<int>& changes) {
    return std::ranges::all_of(changes, [&](int line) {
        const int band = bands.bandAt(line);
        return band == 0 || band == 2 * bands.cells || line == bands.begin(band);
    });
}

/// The finest come first.
std::vector<TileBands> bandingsOf(const WallMask& mask, int axis) {
    const int low = mask.low[axis];
    const int high = mask.high[axis];
    const std::vector<int> changes = mask.changes(axis);
    const int before = borderDepth(mask, axis, low, 1);
    const int after = borderDepth(mask, axis, high - 1, -1);
    std::vector<TileBands> found;
    for (int period = 2; period <= thickestWall + widestCell; ++period) {
        for (int wall = 1; wall <= std::min(thickestWall, period / 2); ++wall) {
            for (int borders = 0; borders < before * after && found.size() < mostBandings; ++borders) {
                const int first = low + 1 + borders / after;
                const int inside = high - 1 - borders % after - first + wall;
                const TileBands bands{low, high, first, period - wall, wall, inside / period};
                if (inside >= period && inside % period == 0 && changesOnlyBetween(bands, changes))
                    found.push_back(bands);
            }
        }
    }
    return found;
}

/// A post of the border may be left out beside a gap, and so may all four corners.
bool mayLackPost(const WallMask& mask, const TileLattice& lattice, GridSpot post) {
    const GridSpot last = 2 * lattice.cells();
    const auto isOnBorder = [&](GridSpot at) {
        return at == glm::clamp(at, GridSpot(0), last) && (at.x % last.x == 0 || at.y % last.y == 0);
    };
    const auto isGap = [&](GridSpot at) { return isOnBorder(at) && !lattice.hasWall(mask, at); };
    if (!isOnBorder(post))
        return false;
    if (post.x % last.x == 0 && post.y % last.y == 0 && isGap({0, 0}) && isGap(last) && isGap({0, last.y}) &&
        isGap({last.x, 0}))
        return true;
    return std::ranges::any_of(besideTile, [&](GridSpot step) { return isGap(post + step); });
}

/// A thick border may be pierced, or have a mark set into it. Any other floor within it belongs to the maze.
bool buriesFloor(const SymbolGrid& grid, const WallMask& mask, const TileLattice& lattice) {
    for (const int axis : {0, 1}) {
        const TileBands& bands = lattice.axes[axis];
        for (int line = bands.low; line < bands.high; ++line) {
            if (bands.bandAt(line) % (2 * bands.cells) != 0)
                continue;
            for (int across = mask.low[1 - axis]; across < mask.high[1 - axis]; ++across) {
                const GridSpot spot = spotOn(axis, line, across);
                if (!mask.isWall(spot) && !isLetterMark(grid.at(spot)) &&
                    lattice.hasWall(mask, {lattice.axes[0].bandAt(spot.x), lattice.axes[1].bandAt(spot.y)}))
                    return true;
            }
        }
    }
    return false;
}

/// Counts the gaps too.
bool fitsMask(const WallMask& mask, TileLattice& lattice) {
    const GridSpot last = 2 * lattice.cells();
    bool exact = true;
    for (int y = 0; y <= last.y; ++y) {
        for (int x = y % 2; x <= last.x; x += 2) {
            if (lattice.hasWall(mask, {x, y}) == (y % 2 == 0))
                continue;
            if (y % 2 == 1 || !mayLackPost(mask, lattice, {x, y}))
                return false;
            exact = false;
        }
    }
    for (const int axis : {0, 1}) {
        for (int along = 1; along < last[axis]; along += 2)
            for (const int across : {0, last[1 - axis]})
                lattice.gaps += lattice.hasWall(mask, spotOn(axis, along, across)) ? 0 : 1;
    }
    return (exact && last + 1 == mask.size) || lattice.isConvincing();
}

} // namespace

WallMask::WallMask(const SymbolGrid& grid, std::u32string_view walls)
    : size(grid.width, grid.height), tiles(grid.symbols.size()), low(size) {
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            if (isAmong(grid.symbols[grid.slot({x, y})], walls)) {
                tiles[grid.slot({x, y})] = 1;
                low = glm::min(low, {x, y});
                high = glm::max(high, {x + 1, y + 1});
            }
        }
    }
}

std::vector<int> WallMask::changes(int axis) const {
    std::vector<int> lines;
    for (int line = low[axis] + 1; line < high[axis]; ++line) {
        for (int across = low[1 - axis]; across < high[1 - axis]; ++across) {
            if (isWall(spotOn(axis, line, across)) != isWall(spotOn(axis, line - 1, across))) {
                lines.push_back(line);
                break;
            }
        }
    }
    return lines;
}

std::vector<std::uint32_t> WallMask::floorPieces() const {
    std::vector<std::uint32_t> pieces(tiles.size());
    std::uint32_t count = 0;
    std::vector<GridSpot> open;
    const auto reach = [&](GridSpot spot) {
        if (spot != glm::clamp(spot, GridSpot(0), size - 1) || isWall(spot))
            return;
        if (std::uint32_t& piece = pieces[static_cast<std::size_t>(spot.y) * size.x + spot.x]; piece == 0) {
            piece = count;
            open.push_back(spot);
        }
    };
    for (std::size_t slot = 0; slot < tiles.size(); ++slot) {
        if (tiles[slot] != 0 || pieces[slot] != 0)
            continue;
        ++count;
        reach(GridSpot(slot % size.x, slot / size.x));
        while (!open.empty()) {
            const GridSpot spot = open.back();
            open.pop_back();
            for (const GridSpot step : besideTile)
                reach(spot + step);
        }
    }
    return pieces;
}

int TileBands::bandAt(int tile) const {
    if (tile < firstCell)
        return 0;
    const int period = cell + wall;
    return std::min(2 * cells,
                    2 * ((tile - firstCell) / period) + ((tile - firstCell) % period < cell ? 1 : 2));
}

bool TileLattice::hasWall(const WallMask& mask, GridSpot bands) const {
    for (int y = axes[1].begin(bands.y); y < axes[1].end(bands.y); ++y)
        for (int x = axes[0].begin(bands.x); x < axes[0].end(bands.x); ++x)
            if (mask.isWall({x, y}))
                return true;
    return false;
}

bool TileLattice::isConvincing() const {
    return cells().x >= 2 && cells().y >= 2 && gaps <= std::max(2, (cells().x + cells().y) / 4);
}

std::optional<TileLattice> fitTileLattice(const SymbolGrid& grid, const WallMask& mask) {
    if (mask.high.x - mask.low.x < 3 || mask.high.y - mask.low.y < 3)
        return std::nullopt;
    const std::vector<TileBands> downs = bandingsOf(mask, 1);
    for (const TileBands& across : bandingsOf(mask, 0))
        for (const TileBands& down : downs)
            if (TileLattice lattice{{across, down}};
                fitsMask(mask, lattice) && !buriesFloor(grid, mask, lattice))
                return lattice;
    return std::nullopt;
}

} // namespace roulis::textual
