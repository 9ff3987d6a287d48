#include "core/level/making/lock_and_key.h"

#include "core/level/items/item_table.h"
#include "core/level/items/mechanisms.h"
#include "core/level/reach/fit.h"
#include "core/math/hash.h"
#include "core/maze/cell_locator.h"
#include "core/maze/routes.h"
#include "core/maze/sheets.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

constexpr double cellsForALock = 8;
constexpr std::size_t mostLocks = 5;
constexpr std::size_t mostGatesInALock = 3;
/// A key lies at most this many doors off the route, and this many from its lock.
constexpr std::uint32_t deepestKey = 9;
constexpr std::uint32_t farthestKey = 30;

class Locksmith {
public:
    Locksmith(Level& level, const Maze& rooms, std::uint64_t seed)
        : level_(level), rooms_(rooms), graph_(rooms.graph()), locator_(rooms.sharedGraph()),
          pieces_(level.maze.sharedGraph()), random_(Hash().add(seed, std::string_view("locks")).value()),
          start_(locator_.cellAt(startPoint(level))), locked_(rooms), used_(graph_.cellCount()),
          cleared_(graph_.cellCount()) {
        for (const Vec2 goal : goalPoints(level))
            if (const CellId cell = locator_.cellAt(goal); cell != outside)
                goals_.push_back(cell);
        if (start_ != outside && !goals_.empty())
            route_ = shortestRoute(rooms, start_, goals_);
    }

    /// It works back from the goal, so each key is hidden among cells that the locks before it will open.
    void run(double share) {
        if (route_.size() < 4)
            return;
        fromStart_ = distancesFrom(rooms_, start_);
        offRoute_ = distancesFrom(rooms_, route_);
        for (const CellId goal : goals_)
            used_.insert(goal);
        const std::size_t count = std::min(
            static_cast<std::size_t>(std::ceil(share * static_cast<double>(route_.size()) / cellsForALock)),
            mostLocks);
        if (count > 1 && random_.below(2) == 0)
            lockGoal();
        std::size_t along = route_.size() - 1;
        for (std::size_t lock = count; lock > 0; --lock)
            for (along = std::min(along, lock * route_.size() / (count + 1) + 2); along >= 2;)
                if (lockRoute(along--))
                    break;
        std::erase_if(level_.items, [&](const Item& item) {
            const CellId cell = locator_.cellAt(item.position);
            const auto isCleared = [&](Vec2 point) {
                const CellId passed = locator_.cellAt(point);
                return passed != outside && cleared_.contains(passed);
            };
            return cell != outside &&
                   ((used_.contains(cell) && !traitsOf(item).coversCell) ||
                    (traitsOf(item).blocks() && std::ranges::any_of(patrolLine(item), isCleared)));
        });
        level_.items.insert(level_.items.end(), made_.begin(), made_.end());
    }

private:
    bool isByBridge(CellId cell) const { return bridgeAt(graph_, cell) != nullptr; }

    bool canTakeGate(EdgeId door) const {
        return !graph_.isSeam(door) && !isByBridge(graph_.edge(door).left) &&
               !isByBridge(graph_.edge(door).right);
    }

    bool hasRoom(CellId cell) const {
        const CellId piece = pieces_.cellAt(graph_.anchor(cell));
        return !used_.contains(cell) && cell != start_ && !isByBridge(cell) && piece != outside &&
               marbleFits(level_, piece, graph_.anchor(cell));
    }

    /// A cell off the route that the marble can get to with the locks made so far all shut. Dead ends that
    /// are well off the route come first.
    std::optional<CellId> hideout(CellId lock) {
        const Distances reached = distancesFrom(locked_, start_);
        const Distances fromLock = distancesFrom(rooms_, lock);
        std::optional<CellId> best;
        double bestScore = -infinity;
        for (const CellId cell : graph_.cells()) {
            if (reached[cell] == unreachable || offRoute_[cell] == 0 || offRoute_[cell] > deepestKey ||
                fromLock[cell] > farthestKey || !hasRoom(cell))
                continue;
            const double score =
                (rooms_.doorCount(cell) == 1 ? 8 : 0) + std::min(offRoute_[cell], 4U) + random_.between(0, 3);
            if (score > bestScore) {
                bestScore = score;
                best = cell;
            }
        }
        return best;
    }

    /// Returns the way to it from the route.
    std::vector<CellId> put(Item item, CellId cell) {
        item.position = graph_.anchor(cell);
        made_.push_back(std::move(item));
        used_.insert(cell);
        std::vector<CellId> way = shortestRoute(locked_, start_, std::array{cell});
        way.erase(way.begin(), std::ranges::find_if(way, [&](CellId one) { return offRoute_[one] > 0; }) - 1);
        for (const CellId passed : way)
            cleared_.insert(passed);
        return way;
    }

    void putGate(EdgeId door, double wire, bool inverted = false) {
        Item gate = makeItem(ItemKind::gate, Vec2(0));
        layAcross(gate, graph_.segment(door));
        gate.wire = wire;
        gate.inverted = inverted ? 1 : 0;
        made_.push_back(gate);
        cleared_.insert(graph_.edge(door).left);
        cleared_.insert(graph_.edge(door).right);
    }

    static Item switchOn(double wire, SwitchMode mode) {
        Item plate = makeItem(ItemKind::switchPlate, Vec2(0));
        plate.wire = wire;
        plate.mode = static_cast<int>(mode);
        return plate;
    }

    void lockGoal() {
        Item pearl = makeItem(ItemKind::pearl, Vec2(0));
        pearl.mode = 1;
        // A goal that is shut can be rolled over, but a pearl beyond it would not be looked for.
        const Maze open = locked_;
        for (const CellId goal : goals_)
            for (const Border border : graph_.borders(goal))
                locked_.setOpen(border.edge, false);
        if (const std::optional<CellId> cell = hideout(route_.back()))
            put(pearl, *cell);
        locked_ = open;
    }

    /// Every door into the part of the maze that holds the rest of the route, and is no nearer the start.
    std::vector<EdgeId> doorsBefore(std::size_t along) const {
        std::vector<EdgeId> doors;
        CellSet beyond(graph_.cellCount());
        beyond.insert(route_[along]);
        for (std::vector<CellId> open{route_[along]}; !open.empty();) {
            const CellId cell = open.back();
            open.pop_back();
            for (const Border border : graph_.borders(cell)) {
                if (!rooms_.isOpen(border.edge) || beyond.contains(border.across))
                    continue;
                if (fromStart_[border.across] < along) {
                    doors.push_back(border.edge);
                } else {
                    beyond.insert(border.across);
                    open.push_back(border.across);
                }
            }
        }
        return doors;
    }

    /// Shuts the doors, and finds a place for their key. If there is none, they stay open.
    std::optional<CellId> shut(std::span<const EdgeId> doors, CellId lock) {
        if (wires_ == wireCount || !std::ranges::all_of(doors, [&](EdgeId door) {
                return locked_.isOpen(door) && canTakeGate(door);
            }))
            return std::nullopt;
        for (const EdgeId door : doors)
            locked_.setOpen(door, false);
        const std::optional<CellId> cell = hideout(lock);
        for (const EdgeId door : doors)
            if (cell)
                putGate(door, wires_ + 1);
            else
                locked_.setOpen(door, true);
        wires_ += cell ? 1 : 0;
        return cell;
    }

    bool lockRoute(std::size_t along) {
        const std::vector<EdgeId> doors = doorsBefore(along);
        const std::size_t earlier = made_.size();
        const std::optional<CellId> cell =
            doors.size() <= mostGatesInALock ? shut(doors, route_[along]) : std::nullopt;
        if (!cell)
            return false;
        const std::vector<CellId> dash = shortestRoute(locked_, *cell, std::array{route_[along - 1]});
        const std::uint32_t twist = random_.below(4);
        // Only the last lock is timed, so that nothing that is needed later lies behind a gate that shuts
        // again.
        Item plate = switchOn(wires_, twist == 0 && earlier == 0 ? SwitchMode::timed
                                      : twist == 1               ? SwitchMode::toggle
                                                                 : SwitchMode::once);
        if (switchModeOf(plate) == SwitchMode::timed)
            plate.seconds = std::ceil(3 + 0.9 * routeLength(graph_, dash));
        const std::vector<CellId> way = put(plate, *cell);
        if (twist == 1)
            addSeesaw(along);
        else if (twist == 2 && way.size() > 2)
            lockPassage(way);
        else if (twist == 3 && dash.size() > 9)
            addShortCut(way, route_[along - 1]);
        return true;
    }

    /// The toggle shuts a side passage as it opens the route, so the pearl in there must be fetched first.
    void addSeesaw(std::size_t along) {
        const std::optional<CellId> cell = hideout(route_[along]);
        if (!cell || rooms_.doorCount(*cell) != 1)
            return;
        const std::vector<CellId> way = put(makeItem(ItemKind::pearl, Vec2(0)), *cell);
        if (const EdgeId door = doorBetween(rooms_, way[way.size() - 2], *cell); canTakeGate(door))
            putGate(door, wires_, true);
    }

    /// Puts the way to one key behind a lock of its own.
    void lockPassage(std::span<const CellId> way) {
        if (const auto cell =
                shut(std::array{doorBetween(rooms_, way[way.size() - 3], way[way.size() - 2])}, way.back()))
            put(switchOn(wires_, SwitchMode::once), *cell);
    }

    /// A pair of portals, between dead ends that are near a far key and near its lock.
    void addShortCut(std::span<const CellId> way, CellId lock) {
        const Distances reached = distancesFrom(locked_, start_);
        std::vector<CellId> ends;
        for (const CellId from : {way.back(), lock}) {
            const Distances away = distancesFrom(locked_, from);
            std::optional<CellId> nearest;
            for (const CellId cell : graph_.cells())
                if (reached[cell] != unreachable && away[cell] < (nearest ? away[*nearest] : 6) &&
                    offRoute_[cell] > 0 && rooms_.doorCount(cell) == 1 && hasRoom(cell) &&
                    std::ranges::count(ends, cell) == 0)
                    nearest = cell;
            if (!nearest)
                return;
            ends.push_back(*nearest);
        }
        Item portal = makeItem(ItemKind::portal, Vec2(0));
        portal.wire = wires_;
        for (const CellId cell : ends)
            put(portal, cell);
    }

    Level& level_;
    const Maze& rooms_;
    const CellGraph& graph_;
    CellLocator locator_;
    CellLocator pieces_;
    Random random_;
    CellId start_;
    std::vector<CellId> goals_;
    std::vector<CellId> route_;
    Distances fromStart_;
    Distances offRoute_;
    Maze locked_; ///< With the gates that have been made shut.
    CellSet used_;
    CellSet cleared_;
    std::vector<Item> made_;
    int wires_ = 0;
};

} // namespace

void addLocksAndKeys(Level& level, double share, std::uint64_t seed) {
    const Sketch* sketch = level.sketch();
    if (share > 0 && level.maze.links().empty() && (sketch == nullptr || sketch->lattice))
        Locksmith(level, sketch != nullptr ? *sketch->lattice : level.maze, seed).run(share);
}

std::optional<Phrase> whyNoLocks(const Level& level) {
    if (!level.scatter || level.scatter->locks == 0 || anyItem(level.items, &ItemTraits::powersWire))
        return std::nullopt;
    return say(
        "scatter.no-locks"_id,
        "No lock was placed: locks need a maze of cells on one floor, with side passages for their switches");
}

} // namespace roulis
