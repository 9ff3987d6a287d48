#include "core/formats/reading/symbols/wall_bits.h"

#include "core/base/text.h"

#include <algorithm>
#include <bit>
#include <map>

namespace roulis::textual {
namespace {

/// For each axis of the grid, the bits of the sides that face the next cell and the one before. -1 if the
/// file leaves that side to the neighbour.
struct BitSides {
    std::array<int, 2> ahead{-1, -1};
    std::array<int, 2> behind{-1, -1};
    bool meansWall = true;
};

class BitGrid {
public:
    BitGrid(const SymbolGrid& grid, const CellBits& bits) : grid_(grid), bits_(bits) {
        for (std::size_t slot = 0; slot < bits.cells.size(); ++slot) {
            const GridSpot spot = grid.spotAt(slot);
            for (const int axis : {0, 1})
                if (const GridSpot next = spot + unit(axis); grid.has(next))
                    ++pairs_[axis][16 * bits.cells[slot] + bits.cells[grid.slot(next)]];
        }
    }

    static GridSpot unit(int axis) { return {1 - axis, axis}; }
    GridSpot size() const { return {grid_.width, grid_.height}; }
    bool isSet(GridSpot spot, int bit) const { return (bits_.cells[grid_.slot(spot)] >> bit & 1) != 0; }

    double disagreements(int axis, int ahead, int behind) const {
        double count = 0;
        for (int pair = 0; pair < 256; ++pair)
            count += (pair / 16 >> ahead & 1) != (pair >> behind & 1) ? pairs_[axis][pair] : 0;
        return count;
    }

    /// The share of the first or the last line across the axis in which the bit is set.
    double alongEdge(int axis, bool last, int bit) const {
        double count = 0;
        for (int across = 0; across < size()[1 - axis]; ++across)
            count += isSet(unit(axis) * (last ? size()[axis] - 1 : 0) + unit(1 - axis) * across, bit) ? 1 : 0;
        return count / size()[1 - axis];
    }

private:
    const SymbolGrid& grid_;
    const CellBits& bits_;
    std::array<std::array<std::uint32_t, 256>, 2> pairs_{};
};

std::optional<BitSides> fourSides(const BitGrid& grid, bool isNamed) {
    std::optional<BitSides> best;
    double least = infinity;
    std::array order{north, east, south, west};
    do {
        BitSides sides{{order[1], order[2]}, {order[3], order[0]}};
        double set = 0;
        double faults = 0;
        for (const int axis : {0, 1}) {
            set += grid.alongEdge(axis, true, sides.ahead[axis]) +
                   grid.alongEdge(axis, false, sides.behind[axis]);
            faults += grid.disagreements(axis, sides.ahead[axis], sides.behind[axis]);
        }
        sides.meansWall = set >= 2;
        const double open = std::min(set, 4 - set);
        const bool fits = faults <= (isNamed ? 0.5 : 0.1) * grid.size().x * grid.size().y && open <= 1;
        if (fits && faults + open < least && (!isNamed || order[3] == oppositeSide(order[1]))) {
            least = faults + open;
            best = sides;
        }
    } while (std::ranges::next_permutation(order).found);
    return best;
}

std::optional<BitSides> twoSides(const BitGrid& grid, unsigned used) {
    const std::array bits{std::countr_zero(used), static_cast<int>(std::bit_width(used)) - 1};
    std::optional<BitSides> best;
    double most = 1.7; // Of the two edges that the cells wall in, nearly all.
    for (int choice = 0; choice < 16; ++choice) {
        BitSides sides{.meansWall = (choice & 8) == 0};
        double walled = 0;
        for (const int axis : {0, 1}) {
            const bool last = (choice >> (1 + axis) & 1) == 0;
            const int bit = bits[(choice + axis) % 2];
            (last ? sides.ahead : sides.behind)[axis] = bit;
            const double set = grid.alongEdge(axis, last, bit);
            walled += sides.meansWall ? set : 1 - set;
        }
        if (walled > most) {
            most = walled;
            best = sides;
        }
    }
    return best;
}

/// The compass's side that each axis of the grid runs towards.
std::array<int, 2> headingsOf(const BitSides& sides, bool isNamed) {
    const auto heading = [&](int axis) {
        return sides.ahead[axis] >= 0 ? sides.ahead[axis] : oppositeSide(sides.behind[axis]);
    };
    if (isNamed && heading(0) % 2 != heading(1) % 2)
        return {heading(0), heading(1)};
    return {east, south};
}

} // namespace

std::optional<CellBits> bitsOfValues(const SymbolGrid& grid) {
    std::map<Symbol, std::uint8_t> values;
    std::array<std::size_t, 16> counts{};
    CellBits bits;
    for (const Symbol symbol : grid.symbols) {
        if (!values.contains(symbol)) {
            const std::string name = lowerCase(grid.lexicon.nameOf(symbol));
            const bool isHex = name.size() == 1 || (name.starts_with("0x") && name.size() <= 4);
            const std::size_t digit = isHex ? std::string_view("0123456789abcdef").find(name.back())
                                            : parseUnsigned(name).value_or(256);
            if (digit >= 256)
                return std::nullopt;
            values[symbol] = digit % 16; // Higher bits are the program's own notes, such as "visited".
        }
        bits.cells.push_back(values[symbol]);
        ++counts[bits.cells.back()];
    }
    const auto isCommon = [&](std::size_t count) { return count > 2 && 12 * count > bits.cells.size(); };
    const bool onlyTwoBits = std::ranges::max(bits.cells) < 4;
    if (onlyTwoBits ? !isCommon(counts[1]) || !isCommon(counts[2]) || counts[0] + counts[3] < 3
                    : std::ranges::count(counts, 0) > 12)
        return std::nullopt;
    return bits;
}

std::optional<RoughReading> readWallBits(const SymbolGrid& grid, const CellBits& bits) {
    unsigned used = 0;
    for (const std::uint8_t cell : bits.cells)
        used |= cell;
    const BitGrid flags(grid, bits);
    const std::optional<BitSides> sides =
        std::popcount(used) == 2 ? twoSides(flags, used) : fourSides(flags, bits.isNamed);
    if (!sides || std::popcount(used) < 2)
        return std::nullopt;

    const std::array headings = headingsOf(*sides, bits.isNamed);
    const Square far = compass[headings[0]] * (grid.width - 1) + compass[headings[1]] * (grid.height - 1);
    const auto squareOf = [=](GridSpot spot) {
        return compass[headings[0]] * spot.x + compass[headings[1]] * spot.y - glm::min(far, Square(0));
    };
    RoughReading rough{WallGrid(std::abs(far.x) + 1, std::abs(far.y) + 1)};
    const auto says = [&](GridSpot spot, int bit) {
        return bit >= 0 && grid.has(spot) ? std::optional(flags.isSet(spot, bit) == sides->meansWall)
                                          : std::nullopt;
    };
    std::optional<GridSpot> firstDoubt;
    const auto addBetween = [&](GridSpot spot, int axis) {
        const std::optional<bool> one = says(spot, sides->ahead[axis]);
        const std::optional<bool> other = says(spot + BitGrid::unit(axis), sides->behind[axis]);
        if (one.value_or(!other) || other.value_or(false))
            rough.addWall(squareOf(spot), headings[axis]);
        if (one && other && *one != *other) {
            rough.doubtWall(squareOf(spot), headings[axis]);
            firstDoubt = firstDoubt.value_or(spot);
        }
    };
    for (int y = -1; y < grid.height; ++y) {
        for (int x = -1; x < grid.width; ++x) {
            if (y >= 0)
                addBetween({x, y}, 0);
            if (x >= 0)
                addBetween({x, y}, 1);
        }
    }
    if (firstDoubt)
        rough.doubts.push_back(say("symbols.one-sided-walls"_id,
                                   "walls that only one of their two cells lists were taken as closed: {}",
                                   rough.doubtfulWalls.size())
                                   .at(grid.placeOf(*firstDoubt)));
    for (std::size_t slot = 0; slot < grid.symbols.size(); ++slot)
        if (!grid.isText() && isAmong(grid.symbols[slot], U"SG"))
            rough.sightings.push_back({grid.symbols[slot], grid.spotAt(slot), squareOf(grid.spotAt(slot))});
    rough.listedSquare = [&grid, squareOf](GridSpot spot) {
        return grid.has(spot) ? std::optional(squareOf(spot)) : std::nullopt;
    };
    return rough;
}

Result<Imported> readCellWalls(const SymbolGrid& grid, const CellBits& bits, const ListedEnds& listed) {
    std::optional<RoughReading> rough = readWallBits(grid, bits);
    if (!rough)
        return fail("symbols.sides-disagree"_id,
                    "these cells seem to list their walls, but they do not agree "
                    "with their neighbours, or leave the border open");
    return finishReading(grid, std::move(*rough), listed);
}

} // namespace roulis::textual
