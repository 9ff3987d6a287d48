#include "core/formats/reading/text/line_lattice.h"

#include "core/formats/reading/symbols/strokes.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace roulis::textual {
namespace {

constexpr int widestPitch = 16;

/// The columns, or the rows, on which walls stand.
struct RuledLines {
    std::vector<int> places;

    int cells() const { return static_cast<int>(places.size()) - 1; }
    int at(int line) const { return places[line]; }
    int first() const { return places.front(); }
    int last() const { return places.back(); }
    double pitch() const { return static_cast<double>(last() - first()) / cells(); }
    bool touch() const { return last() - first() == cells(); }
    bool holds(int place) const { return std::ranges::binary_search(places, place); }
    int cellAt(int place) const {
        return std::clamp(static_cast<int>(std::ranges::lower_bound(places, place) - places.begin()) - 1, 0,
                          cells() - 1);
    }
    void addBefore() { places.insert(places.begin(), 2 * places[0] - places[1]); }
    void addAfter() { places.push_back(2 * last() - places[cells() - 1]); }
};

/// Cells that were typed by hand may differ in size. Each line must then hold more than a slip.
std::optional<RuledLines> unevenLines(const std::vector<int>& weights) {
    RuledLines lines;
    for (int place = 0; place < std::ssize(weights); ++place) {
        if (weights[place] == 0)
            continue;
        if (weights[place] < 2 || (!lines.places.empty() && lines.last() == place - 1))
            return std::nullopt;
        lines.places.push_back(place);
    }
    return lines.cells() > 0 ? std::optional(lines) : std::nullopt;
}

/// The widest spacing on which nearly all of the weight lies.
std::optional<RuledLines> ruleLines(const std::vector<int>& weights, int finest, bool hasPosts) {
    const int total = std::accumulate(weights.begin(), weights.end(), 0);
    const int size = static_cast<int>(weights.size());
    for (int pitch = std::min(widestPitch, size - 1); pitch >= finest; --pitch) {
        std::vector<int> sums(pitch);
        for (int place = 0; place < size; ++place)
            sums[place % pitch] += weights[place];
        const auto best = std::ranges::max_element(sums);
        if (const int off = total - *best; 20 * off > total && (off > 1 || total < 12))
            continue;
        int first = static_cast<int>(best - sums.begin());
        while (first < size && weights[first] == 0)
            first += pitch;
        int cells = (size - 1 - first) / pitch;
        while (cells > 0 && weights[first + cells * pitch] == 0)
            --cells;
        if (cells <= 0)
            continue;
        RuledLines lines;
        for (int line = 0; line <= cells; ++line)
            lines.places.push_back(first + line * pitch);
        const bool hasBareLine =
            hasPosts && std::ranges::any_of(lines.places, [&](int place) { return weights[place] == 0; });
        return *best == total && !hasBareLine ? lines : unevenLines(weights).value_or(lines);
    }
    return unevenLines(weights);
}

class LineReader {
public:
    LineReader(const SymbolGrid& grid, std::u32string_view moreWalls) : grid_(grid), moreWalls_(moreWalls) {
        const auto count = [&](auto test) { return std::ranges::count_if(grid.symbols, test); };
        const auto level = count([](Symbol symbol) { return (armsOf(symbol) & levelArms) != 0; });
        underscores_ = 2 * count([](Symbol symbol) { return symbol == U'_'; }) > level;
        boxes_ = 2 * count(isBoxDrawing) > level;
    }

    Result<std::optional<RoughReading>> read() {
        if (!findLines())
            return std::nullopt;
        if (const Result<void> checked = checkLines(); !checked)
            return checked.failure();
        RoughReading rough{WallGrid(lines_[0].cells(), lines_[1].cells())};
        addWalls(rough);
        addSightings(rough);
        rough.listedSquare = [cells = cells()](GridSpot cell) {
            return cell == glm::clamp(cell, GridSpot(0), cells - 1)
                       ? std::optional(Square(cell.x, cells.y - 1 - cell.y))
                       : std::nullopt;
        };
        rough.corner = {lines_[0].first() + 0.5, lines_[1].first() + (underscores_ ? 1 : 0.5)};
        rough.cellSize = {lines_[0].pitch(), lines_[1].pitch()};
        return rough;
    }

private:
    enum class Drawn { none, part, whole };

    /// The wall on `line` of an axis, beside the cell `along` the other.
    struct Side {
        int axis;
        int line;
        int along;
    };

    static GridSpot spotOf(int axis, int on, int along) {
        return axis == 0 ? GridSpot(on, along) : GridSpot(along, on);
    }
    GridSpot cells() const { return {lines_[0].cells(), lines_[1].cells()}; }

    /// Whether the character there belongs on one of the axis' lines.
    bool marksLine(GridSpot spot, int axis) const {
        const Symbol symbol = grid_.at(spot);
        if ((armsOf(symbol) & (axis == 0 ? uprightArms : levelArms)) != 0 || symbol == U'+')
            return true;
        return isAmong(symbol, U"o*·•#") &&
               (grid_.at(spot - GridSpot(1, 0)) == U'-' || grid_.at(spot + GridSpot(1, 0)) == U'-');
    }

    bool findLines() {
        for (const int axis : {0, 1}) {
            std::vector<int> weights(axis == 0 ? grid_.width : grid_.height);
            const int from = axis == 0 ? 0 : lines_[0].first(); // An arrow beside the maze is no wall.
            const int to = axis == 0 ? grid_.height - 1 : lines_[0].last();
            for (int place = 0; place < std::ssize(weights); ++place)
                for (int along = from; along <= to; ++along)
                    weights[place] += marksLine(spotOf(axis, place, along), axis) ? 1 : 0;
            const std::optional<RuledLines> found = ruleLines(
                weights, boxes_ || (underscores_ && axis == 1) ? 1 : 2, isAmong(U'+', grid_.symbols));
            if (!found)
                return false;
            lines_[axis] = *found;
        }
        return true;
    }

    /// Whether walls of the other axis reach out to this column or row.
    bool hasWallsAt(int axis, int place) const {
        const RuledLines& others = lines_[1 - axis];
        int found = 0;
        for (int line = 0; line <= others.cells(); ++line)
            found += (armsOf(grid_.at(spotOf(axis, place, others.at(line)))) &
                      (axis == 0 ? levelArms : uprightArms)) != 0
                         ? 1
                         : 0;
        return found > (axis == 0 ? 0 : 1) || (found > 0 && unwalled_);
    }

    Result<void> checkLines() {
        const auto goesOn = [&](int axis, bool after) {
            return hasWallsAt(axis, after ? lines_[axis].last() + 1 : lines_[axis].first() - 1);
        };
        const auto hasInk = [&](int column) {
            int ink = 0;
            for (int row = 0; row < grid_.height; ++row)
                ink += grid_.at({column, row}) != U' ' ? 1 : 0;
            return 2 * ink > grid_.height;
        };
        unwalled_ = !underscores_ && (goesOn(0, false) || goesOn(0, true)) && lines_[1].first() > 0 &&
                    hasInk(lines_[0].first() - 1) && hasInk(lines_[0].last() + 1);
        if (unwalled_) {
            for (RuledLines& lines : lines_) {
                lines.addBefore();
                lines.addAfter();
            }
        } else if (underscores_ && (goesOn(1, false) || hasWallsAt(1, lines_[1].first()))) {
            // With no top line, the first row's underscores are its floor.
            lines_[1].addBefore();
        }
        for (const bool after : {false, true})
            if (!unwalled_ && goesOn(1, after))
                return fail(
                    say("lines.open-end"_id, "the maze has no line of walls beyond this row")
                        .at(grid_.placeOf({0, after ? lines_[1].last() + 1 : lines_[1].first() - 1})));
        return checkStrays();
    }

    Result<void> checkStrays() const {
        for (std::size_t slot = 0; slot < grid_.symbols.size(); ++slot) {
            const GridSpot spot = grid_.spotAt(slot);
            const unsigned arms = armsOf(grid_.symbols[slot]);
            const bool inRows = spot.y >= lines_[1].first() && spot.y <= lines_[1].last();
            const bool inColumns = spot.x >= lines_[0].first() && spot.x <= lines_[0].last();
            if (inRows && (((arms & uprightArms) != 0 && !lines_[0].holds(spot.x)) ||
                           ((arms & levelArms) != 0 && inColumns && !lines_[1].holds(spot.y))))
                return fail(say("lines.out-of-line"_id, "this {} is out of line with the other walls",
                                grid_.quoted(grid_.symbols[slot]))
                                .at(grid_.placeOf(spot)));
        }
        return {};
    }

    bool isBorder(Side side) const { return side.line == 0 || side.line == lines_[side.axis].cells(); }

    Drawn drawnAt(Side side) const {
        const RuledLines& others = lines_[1 - side.axis];
        const int from = others.at(side.along);
        const auto symbolAt = [&](int along) {
            return grid_.at(spotOf(side.axis, lines_[side.axis].at(side.line), along));
        };
        const unsigned wanted = side.axis == 0 ? uprightArms : levelArms;
        if (others.touch() && !underscores_) { // Posts touch, and only their arms show the wall.
            const bool leaves = (armsOf(symbolAt(from)) & wanted & (southArm | eastArm)) != 0;
            const bool arrives = (armsOf(symbolAt(from + 1)) & wanted & (northArm | westArm)) != 0;
            return leaves && arrives ? Drawn::whole : leaves || arrives ? Drawn::part : Drawn::none;
        }
        const int length = std::max(1, others.at(side.along + 1) - from - 1);
        int drawn = 0;
        for (int step = 1; step <= length; ++step)
            drawn +=
                (armsOf(symbolAt(from + step)) & wanted) != 0 || isAmong(symbolAt(from + step), moreWalls_)
                    ? 1
                    : 0;
        return drawn == length ? Drawn::whole : drawn > 0 ? Drawn::part : Drawn::none;
    }

    /// The square to the east or the south of it, which may be off the board, and its side.
    std::pair<Square, int> placeOf(Side side) const {
        const GridSpot cell = spotOf(side.axis, side.line, side.along);
        return {{cell.x, lines_[1].cells() - 1 - cell.y}, side.axis == 0 ? west : north};
    }

    void addWalls(RoughReading& rough) const {
        std::optional<GridSpot> firstDoubt;
        for (const int axis : {0, 1}) {
            std::vector<Side> parts;
            std::size_t wholes = 0;
            const int length = lines_[1 - axis].cells();
            for (int place = 0; place < (lines_[axis].cells() + 1) * length; ++place) {
                const Side side{axis, place / length, place % length};
                const Drawn drawn = drawnAt(side);
                wholes += drawn == Drawn::whole ? 1 : 0;
                const bool undrawn = isBorder(side) && (unwalled_ || lines_[axis].at(side.line) < 0);
                if (drawn == Drawn::whole || undrawn)
                    std::apply([&](Square at, int which) { rough.addWall(at, which); }, placeOf(side));
                else if (drawn == Drawn::part)
                    parts.push_back(side);
            }
            settleParts(parts, wholes, rough, firstDoubt);
        }
        if (firstDoubt)
            rough.doubts.push_back(
                say("lines.part-walls"_id, "walls that are only partly drawn: {}", rough.doubtfulWalls.size())
                    .at(grid_.placeOf(*firstDoubt)));
    }

    /// Where most walls are drawn short, as " - " is, that is the style. In the border, a short wall is a
    /// gap.
    void settleParts(const std::vector<Side>& parts, std::size_t wholes, RoughReading& rough,
                     std::optional<GridSpot>& firstDoubt) const {
        for (const Side side : parts) {
            const auto [at, which] = placeOf(side);
            const bool touching = lines_[1 - side.axis].touch();
            const bool isStyle = !touching && parts.size() > wholes;
            if (isStyle || (!touching && !isBorder(side)))
                rough.addWall(at, which);
            if (isStyle || isBorder(side))
                continue;
            rough.doubtWall(at, which);
            firstDoubt = firstDoubt.value_or(
                spotOf(side.axis, lines_[side.axis].at(side.line), lines_[1 - side.axis].at(side.along) + 1));
        }
    }

    std::optional<Sighting> sightingAt(GridSpot spot) const {
        const Symbol symbol = grid_.at(spot);
        const GridSpot low(lines_[0].first(), lines_[1].first());
        const GridSpot high(lines_[0].last(), lines_[1].last());
        const bool inside = spot == glm::clamp(spot, low, high);
        const bool onColumn = inside && lines_[0].holds(spot.x);
        const bool onRow =
            inside && lines_[1].holds(spot.y) && (!underscores_ || !lines_[1].touch() || spot.y == low.y);
        // Posts that touch leave a mark no other place to stand.
        const bool isPost = onColumn && onRow && (!boxes_ || !isLetterMark(symbol));
        if (isStroke(symbol) || isAmong(symbol, moreWalls_) || isPost || (!inside && !isLetterMark(symbol)) ||
            spot != glm::clamp(spot, low - 2, high + 2) ||
            (underscores_ && onColumn && isAmong(symbol, U".,'`")))
            return std::nullopt;
        const Square square(lines_[0].cellAt(spot.x), lines_[1].cells() - 1 - lines_[1].cellAt(spot.y));
        const int side = onColumn ? (spot.x == low.x ? west : east)
                         : onRow  ? (spot.y == low.y ? north : south)
                                  : -1;
        return Sighting{symbol, spot, square, side >= 0 && moreWalls_.empty(), side};
    }

    /// In some styles one character fills every cell, and another every door.
    void addSightings(RoughReading& rough) const {
        std::map<std::pair<Symbol, bool>, std::size_t> counts;
        for (std::size_t slot = 0; slot < grid_.symbols.size(); ++slot) {
            if (const std::optional<Sighting> sighting = sightingAt(grid_.spotAt(slot))) {
                ++counts[{sighting->symbol, sighting->side >= 0}];
                if (sighting->symbol != U' ')
                    rough.sightings.push_back(*sighting);
            }
        }
        std::erase_if(rough.sightings, [&](const Sighting& sighting) {
            const bool inDoor = sighting.side >= 0;
            const std::size_t count = counts[{sighting.symbol, inDoor}];
            return count > 2 && count > counts[{U' ', inDoor}] && 2 * count > rough.walls.walls.size();
        });
    }

    const SymbolGrid& grid_;
    std::u32string_view moreWalls_;
    std::array<RuledLines, 2> lines_;
    bool underscores_ = false;
    bool boxes_ = false;
    bool unwalled_ = false; ///< The border is left to be understood.
};

} // namespace

bool isDrawnInLines(const SymbolGrid& grid) {
    std::size_t upright = 0;
    std::size_t level = 0;
    std::size_t solid = 0;
    for (const Symbol symbol : grid.symbols) {
        const unsigned arms = symbol == U' ' ? 0 : armsOf(symbol);
        upright += (arms & uprightArms) != 0 ? 1 : 0;
        level += (arms & levelArms) != 0 ? 1 : 0;
        solid += isAmong(symbol, U"#█X%@") ? 1 : 0;
    }
    return upright >= 2 && level >= 2 && upright + level > solid;
}

Result<std::optional<RoughReading>> readLineLattice(const SymbolGrid& grid, std::u32string_view moreWalls) {
    return LineReader(grid, moreWalls).read();
}

} // namespace roulis::textual
