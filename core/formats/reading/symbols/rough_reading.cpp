#include "core/formats/reading/symbols/rough_reading.h"

#include "core/maze/routes.h"

#include <algorithm>
#include <map>
#include <set>

namespace roulis::textual {
namespace {

/// The usual marks come first. The rest count only where they stand once.
constexpr std::u32string_view usualStarts = U"Ss";
constexpr std::u32string_view otherStarts = U"AaPp@rRMm";
constexpr std::u32string_view usualGoals = U"EeGgFf";
constexpr std::u32string_view otherGoals = U"BbXxKkDdTt$3.";
constexpr std::u32string_view harmlessFloors = U" .+0·";

struct SymbolGroup {
    std::vector<const Sighting*> sightings;
    std::vector<Square> squares; ///< Each once.
    bool isEnd = false;
};

using SymbolGroups = std::map<Symbol, SymbolGroup>;

SymbolGroups groupsOf(const RoughReading& rough) {
    SymbolGroups groups;
    for (const Sighting& sighting : rough.sightings) {
        groups[sighting.symbol].sightings.push_back(&sighting);
        groups[sighting.symbol].squares.push_back(sighting.square);
    }
    for (auto& [symbol, group] : groups) {
        std::ranges::sort(group.squares, {}, [&](Square at) { return rough.walls.slot(at); });
        group.squares.erase(std::ranges::unique(group.squares).begin(), group.squares.end());
    }
    return groups;
}

/// The squares of the first of these symbols that stands in few enough.
std::vector<Square> takeMark(SymbolGroups& groups, std::u32string_view symbols, std::size_t most) {
    for (const Symbol symbol : symbols) {
        const auto found = groups.find(symbol);
        if (found != groups.end() && !found->second.isEnd && found->second.squares.size() <= most) {
            found->second.isEnd = true;
            return found->second.squares;
        }
    }
    return {};
}

/// One or two places are left to be the missing ends. Any more, and none of them is.
void takeUnnamedMarks(SymbolGroups& groups, WallGrid& walls) {
    const std::size_t missing = (walls.start ? 0 : 1) + (walls.goals.empty() ? 1 : 0);
    for (std::size_t each = 1; each <= missing && walls.unnamed.empty(); ++each) {
        std::vector<SymbolGroup*> rare;
        for (auto& [symbol, group] : groups)
            if (!group.isEnd && group.squares.size() == each && symbol < firstWord)
                rare.push_back(&group);
        if (rare.size() * each > missing)
            return;
        for (SymbolGroup* group : rare) {
            group->isEnd = true;
            walls.unnamed.insert(walls.unnamed.end(), group->squares.begin(), group->squares.end());
        }
    }
    // By themselves, 2 and its like are far more often the way out.
    if (missing == 2 && walls.unnamed.size() == 1)
        walls.goals = std::exchange(walls.unnamed, {});
}

Result<void> takeMarks(const SymbolGrid& grid, SymbolGroups& groups, WallGrid& walls) {
    constexpr std::size_t mostStarts = 3; // More are a kind of ground.
    std::vector<Square> starts = takeMark(groups, usualStarts, mostStarts);
    const auto touches = [&](Square at) { return lengthSquared(Vec2(at - starts[0])) <= 4; };
    if (starts.size() > 1 && (starts.size() == 2 ? lengthSquared(Vec2(starts[1] - starts[0])) > 1
                                                 : !std::ranges::all_of(starts, touches))) {
        const SymbolGroup& group =
            std::ranges::find_if(groups, [](const auto& entry) { return entry.second.isEnd; })->second;
        return fail(
            say("import.second-start"_id, "a second start").at(grid.placeOf(group.sightings.back()->spot)));
    }
    walls.goals = takeMark(groups, usualGoals, 64);
    if (starts.empty())
        starts = takeMark(groups, otherStarts, 1);
    if (walls.goals.empty())
        walls.goals = takeMark(groups, otherGoals, 1);
    if (!starts.empty())
        walls.start = starts[0];
    takeUnnamedMarks(groups, walls);
    return {};
}

using EndSquares = std::array<std::optional<Square>, 2>;

/// The start and the goal. Nothing if either is listed where no end can be.
std::optional<EndSquares> listedSquares(const RoughReading& rough, const ListedEnds& listed, bool swapped) {
    EndSquares squares;
    for (const int end : {0, 1}) {
        const std::optional<GridSpot> spot = end == 0 ? listed.start : listed.goal;
        if (spot && !(squares[end] = rough.listedSquare(swapped ? GridSpot(spot->y, spot->x) : *spot)))
            return std::nullopt;
    }
    return squares;
}

void takeListedEnds(RoughReading& rough, const ListedEnds& listed) {
    WallGrid& walls = rough.walls;
    const bool marked = walls.start || !walls.goals.empty() || !walls.unnamed.empty();
    if ((!listed.start && !listed.goal) || (walls.start && !walls.goals.empty()) ||
        walls.unnamed.size() == 2 || (!listed.isNamed && (marked || countBorderGaps(walls) == 2)))
        return;
    const std::optional<EndSquares> straight = listedSquares(rough, listed, false);
    const std::optional<EndSquares> swapped =
        listed.isOrdered && straight ? std::nullopt : listedSquares(rough, listed, true);
    if (!straight && !swapped) {
        if (listed.isNamed)
            rough.doubts.push_back(
                say("symbols.listed-ends-unused"_id,
                    "the ends that the file lists are not on the maze's floor; --start and "
                    "--goal place them"));
        return;
    }
    if (swapped && (straight ? *straight != *swapped : listed.isOrdered))
        rough.doubts.push_back(say("symbols.listed-ends-order"_id,
                                   "the ends that the file lists may give the row first, or the column; "
                                   "--start and --goal settle it"));
    const auto [start, goal] = straight ? *straight : *swapped;
    if (start)
        walls.start = start;
    if (goal)
        walls.goals = {*goal};
}

/// A marked gap is a way in or out, and no fault to warn of.
void closeMarkedGaps(WallGrid& walls, bool isOfTiles) {
    std::vector<Square> marks = walls.goals;
    marks.insert(marks.end(), walls.unnamed.begin(), walls.unnamed.end());
    if (walls.start)
        marks.push_back(*walls.start);
    if (isOfTiles && marks.size() >= 2 &&
        (walls.start || !walls.unnamed.empty())) // Free tiles in the border are then just floor.
        for (std::size_t slot = 0; slot < walls.walls.size(); ++slot)
            if (const Square at = walls.squareAt(slot);
                at.x == 0 || at.y == 0 || at.x == walls.squares.width - 1 || at.y == walls.squares.height - 1)
                marks.push_back(at);
    for (const Square at : marks)
        for (const int side : {north, east, south, west})
            if (!walls.has(at + compass[side]))
                walls.addWall(at, side);
}

/// The symbols along the route, if they cover most of it, as a drawn solution does.
std::set<Symbol> trailSymbols(const RoughReading& rough, const Level& level,
                              const std::vector<CellId>& route) {
    std::set<std::size_t> onRoute;
    for (const CellId cell : route)
        onRoute.insert(rough.walls.slot(Square(level.graph().anchor(cell))));
    std::set<std::size_t> covered;
    std::set<Symbol> trail;
    for (const Sighting& sighting : rough.sightings) {
        if (const std::size_t slot = rough.walls.slot(sighting.square); onRoute.contains(slot)) {
            covered.insert(slot);
            trail.insert(sighting.symbol);
        }
    }
    return onRoute.size() > 3 && 4 * covered.size() >= 3 * onRoute.size() ? trail : std::set<Symbol>();
}

void doubtStrays(const SymbolGrid& grid, const SymbolGroups& groups, const std::set<Symbol>& trail,
                 bool endsAreSure, RoughReading& rough) {
    constexpr std::size_t mostDoubts = 3;
    std::size_t told = 0;
    for (const auto& [symbol, group] : groups) {
        if (group.isEnd || trail.contains(symbol) || isAmong(symbol, harmlessFloors))
            continue;
        const Phrase place = grid.placeOf(group.sightings[0]->spot);
        if (std::ranges::all_of(group.sightings, &Sighting::mayBeWall)) {
            for (const Sighting* sighting : group.sightings)
                if (sighting->side >= 0)
                    rough.doubtWall(sighting->square, sighting->side);
            if (++told <= mostDoubts)
                rough.doubts.push_back(say("symbols.taken-as-floor"_id,
                                           "{} was taken as floor; --wall-chars says what is wall",
                                           grid.quoted(symbol))
                                           .at(place));
        } else if (!endsAreSure && group.squares.size() <= 3 && ++told <= mostDoubts) {
            rough.doubts.push_back(say("symbols.unused-mark"_id,
                                       "{} was not taken as an end; --start and --goal place the ends",
                                       grid.quoted(symbol))
                                       .at(place));
        }
    }
}

glm::dmat3 mappingToText(const SymbolGrid& grid, const RoughReading& rough) {
    const Vec2 corner = *grid.origin + rough.corner * grid.step;
    const Vec2 cell = rough.cellSize * grid.step;
    return {Vec3(cell.x, 0, 0), Vec3(0, -cell.y, 0),
            Vec3(corner.x, corner.y + cell.y * rough.walls.squares.height, 1)};
}

} // namespace

void RoughReading::addWall(Square at, int side) {
    if (walls.has(at))
        walls.addWall(at, side);
    if (walls.has(at + compass[side]))
        walls.addWall(at + compass[side], oppositeSide(side));
}

void RoughReading::doubtWall(Square at, int side) {
    const Vec2 outwards = Vec2(compass[side]) / 2.0;
    const Vec2 middle = Vec2(at) + 0.5 + outwards;
    doubtfulWalls.push_back({middle - leftOf(outwards), middle + leftOf(outwards)});
}

void addDoubt(Imported& imported, Phrase doubt) {
    imported.warnings.push_back(std::move(doubt));
    imported.reading.sure = false;
}

Phrase severalMazes(std::size_t count) {
    return say("symbols.several-mazes"_id, "the file seems to hold {} mazes, and this one was read", count);
}

Result<Imported> finishReading(const SymbolGrid& grid, RoughReading rough, const ListedEnds& listed) {
    const SquareGrid& squares = rough.walls.squares;
    const std::size_t cells = rough.walls.walls.size() - std::ranges::count(squares.present, false);
    if (cells == 0)
        return fail("tiles.none-free"_id, "the maze has no free tiles");
    if (cells > maxCells)
        return fail("tiles.too-many"_id, "it has {} cells, and a level has at most {}", cells, maxCells);
    SymbolGroups groups = groupsOf(rough);
    if (const Result<void> taken = takeMarks(grid, groups, rough.walls); !taken)
        return taken.failure();
    takeListedEnds(rough, listed);
    closeMarkedGaps(rough.walls, rough.readAs == asTiles);

    Imported imported = importGrid(rough.walls);
    MazeReading& reading = imported.reading;
    const bool guessed = reading.endsFrom == EndsFrom::chosen;
    const std::vector<CellId> route =
        shortestRoute(imported.level.maze, imported.level.start, imported.level.goals);
    const bool endsAreSure = rough.walls.start && !rough.walls.goals.empty();
    if (!groups.empty())
        doubtStrays(grid, groups, trailSymbols(rough, imported.level, route), endsAreSure, rough);
    if (rough.unlessSolved && (guessed || route.empty()))
        rough.doubts.push_back(*rough.unlessSolved);
    if (route.empty())
        rough.doubts.push_back(
            say("symbols.no-route"_id,
                "as it was read, no route joins the ends; --wall-chars says what is wall"));
    if (guessed && countBorderGaps(rough.walls) > 2)
        rough.doubts.push_back(say("symbols.many-gaps"_id,
                                   "the border's gaps are not just a way in and a way "
                                   "out; --start and --goal place the ends"));
    for (Phrase& doubt : rough.doubts)
        addDoubt(imported, std::move(doubt));
    reading.readAs = rough.readAs;
    if (grid.origin)
        reading.toSource = mappingToText(grid, rough);
    reading.doubtfulWalls = std::move(rough.doubtfulWalls);
    return imported;
}

} // namespace roulis::textual
