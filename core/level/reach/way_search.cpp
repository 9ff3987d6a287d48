#include "core/level/reach/way_search.h"

#include "core/level/reach/waypoints.h"
#include "core/maze/routes.h"

#include <algorithm>
#include <queue>
#include <unordered_map>

namespace roulis {
namespace {

/// The line keeps this far from things where it can.
constexpr double roomForLine = 0.12;

/// The search gives up at a cell with more discs than this.
constexpr std::size_t mostDiscsInCell = 64;

constexpr std::uint32_t noStop = UINT32_MAX;

/// A* over waypoints, which it lays out in each cell as it gets there. Doors count first, and length second.
class WaySearch {
public:
    /// With a `route`, it keeps to those cells.
    WaySearch(const ItemMap& items, const Distances& doorsToGoal, std::span<const CellId> route,
              WayBudget& budget)
        : items_(items), level_(items.level()), doorsToGoal_(doorsToGoal), route_(route),
          looksLeft_(budget.looksLeft) {}

    std::optional<Way> run() {
        offer(chamber(level_.start).first, 0, 0, noStop);
        while (!queue_.empty() && looksLeft_ > 0) {
            const std::uint32_t number = std::get<2>(queue_.top());
            queue_.pop();
            if (std::exchange(stops_[number].settled, true))
                continue;
            if (level_.isGoal(stops_[number].cell))
                return wayTo(number);
            crossCell(number);
            if (stops_[number].beyond != outside)
                crossDoor(number);
        }
        return looksLeft_ > 0 ? std::optional(Way{}) : std::nullopt;
    }

private:
    struct Stop {
        Vec2 point;
        CellId cell;
        CellId beyond = outside; ///< If it lies on a door or a link. That cell has a stop at the same place.
        Vec2 place{0};           ///< The same for both, though a seam or a floor may part their points.
        std::uint32_t doors = UINT32_MAX;
        double cost = infinity;
        std::uint32_t previous = noStop;
        bool settled = false;
    };

    /// A cell's stops. The first is its anchor.
    struct Chamber {
        Obstacles obstacles;
        std::uint32_t first = 0;
        std::uint32_t end = 0;
        bool isPlain = true; ///< There is room from the anchor to every door, so the line goes by the anchor.
    };

    bool isOnTheWay(CellId cell) const {
        const std::size_t left = doorsToGoal_[cell];
        return route_.empty() || (left < route_.size() && route_[route_.size() - 1 - left] == cell);
    }

    double roomAlong(const Obstacles& obstacles, const Segment& line) {
        looksLeft_ -= std::ssize(obstacles.walls) + std::ssize(obstacles.discs);
        return obstacles.roomAlong(line);
    }

    const Obstacles& obstaclesIn(CellId cell) {
        return chambers_.contains(cell)
                   ? chambers_.at(cell).obstacles
                   : chambers_.emplace(cell, Chamber{Obstacles(items_, cell, roomForLine)})
                         .first->second.obstacles;
    }

    /// Both of a door's cells must find the same points on it, so they ask the same one.
    std::vector<Vec2> pointsOn(EdgeId door) {
        const Obstacles& obstacles = obstaclesIn(level_.graph().edge(door).left);
        const std::int64_t count = std::ssize(obstacles.discs);
        looksLeft_ = obstacles.discs.size() > mostDiscsInCell ? 0 : looksLeft_ - 4 * count * count * count;
        return looksLeft_ > 0 ? doorWaypoints(obstacles, level_.graph().segment(door)) : std::vector<Vec2>();
    }

    const Chamber& chamber(CellId cell) {
        const Obstacles& obstacles = obstaclesIn(cell);
        Chamber& laid = chambers_.at(cell);
        if (laid.end != 0)
            return laid;
        const Vec2 anchor = level_.graph().anchor(cell);
        laid.first = static_cast<std::uint32_t>(stops_.size());
        stops_.push_back({anchor, cell});
        for (const Border border : level_.graph().borders(cell)) {
            if (!level_.maze.isOpen(border.edge) || !isOnTheWay(border.across))
                continue;
            const PlanMove fromLeft =
                level_.graph().carry(level_.graph().edge(border.edge).left, border.edge);
            for (const Vec2 point : pointsOn(border.edge))
                stops_.push_back({level_.graph().edge(border.edge).left == cell ? point : fromLeft(point),
                                  cell, border.across, point});
        }
        if (level_.maze.hasLink(cell))
            for (const FloorLink& link : level_.maze.links())
                if (link.joins(cell) && isOnTheWay(link.beyond(cell)))
                    stops_.push_back({link.placeIn(cell), cell, link.beyond(cell), link.top});
        for (const Stop& exit : std::span(stops_).subspan(laid.first + 1))
            laid.isPlain = laid.isPlain && roomAlong(obstacles, {anchor, exit.point}) >=
                                               (obstacles.discs.empty() ? leastRoom : roomForLine / 2);
        if (obstacles.discs.size() > mostDiscsInCell)
            looksLeft_ = 0;
        else if (!laid.isPlain)
            for (const Vec2 point : cellWaypoints(obstacles, level_.graph(), cell))
                stops_.push_back({point, cell});
        laid.end = static_cast<std::uint32_t>(stops_.size());
        return laid;
    }

    bool improves(std::uint32_t number, std::uint32_t doors, double cost) const {
        return std::pair(doors, cost) < std::pair(stops_[number].doors, stops_[number].cost);
    }

    void offer(std::uint32_t number, std::uint32_t doors, double cost, std::uint32_t previous) {
        if (!improves(number, doors, cost))
            return;
        Stop& stop = stops_[number];
        stop.doors = doors;
        stop.cost = cost;
        stop.previous = previous;
        queue_.emplace(doors + doorsToGoal_[stop.cell], cost, number);
    }

    void crossCell(std::uint32_t number) {
        const Stop from = stops_[number];
        const Chamber& here = chamber(from.cell);
        const std::uint32_t end = here.isPlain && number != here.first ? here.first + 1 : here.end;
        for (std::uint32_t next = here.first; next < end; ++next) {
            const Segment line{from.point, stops_[next].point};
            if (!improves(next, from.doors, from.cost + line.length()))
                continue;
            const double room = here.isPlain ? roomForLine : roomAlong(here.obstacles, line);
            const double tightness = 1 - room / roomForLine;
            if (room >= leastRoom)
                offer(next, from.doors, from.cost + line.length() * (1 + 4 * tightness * tightness), number);
        }
    }

    void crossDoor(std::uint32_t number) {
        const Stop from = stops_[number];
        const bool climbsDrop = linkBetween(level_.maze, from.beyond, from.cell) != nullptr &&
                                linkBetween(level_.maze, from.cell, from.beyond) == nullptr;
        if (climbsDrop || doorsToGoal_[from.beyond] == unreachable)
            return;
        const Chamber& beyond = chamber(from.beyond);
        for (std::uint32_t twin = beyond.first; twin < beyond.end; ++twin)
            if (stops_[twin].beyond == from.cell && stops_[twin].place == from.place)
                offer(twin, from.doors + 1, from.cost, number);
    }

    Way wayTo(std::uint32_t last) {
        std::vector<LineRun> runs{{stops_[last].cell}};
        const Chamber& goal = chamber(stops_[last].cell);
        if (const Vec2 anchor = stops_[goal.first].point;
            roomAlong(goal.obstacles, {stops_[last].point, anchor}) >= leastRoom)
            runs.back().points.push_back(anchor);
        for (std::uint32_t number = last; number != noStop; number = stops_[number].previous) {
            if (runs.back().cell != stops_[number].cell)
                runs.push_back({stops_[number].cell});
            if (std::vector<Vec2>& points = runs.back().points;
                points.empty() || points.back() != stops_[number].point)
                points.push_back(stops_[number].point);
        }
        std::ranges::reverse(runs);
        Way way;
        for (LineRun& run : runs) {
            std::ranges::reverse(run.points);
            way.cells.push_back(run.cell);
        }
        way.line = joinRuns(runs);
        if (!level_.graph().isFlat())
            way.runs = std::move(runs);
        return way;
    }

    using Entry = std::tuple<std::uint32_t, double, std::uint32_t>;

    const ItemMap& items_;
    const Level& level_;
    const Distances& doorsToGoal_;
    std::span<const CellId> route_;
    std::int64_t& looksLeft_;
    std::unordered_map<CellId, Chamber> chambers_;
    std::vector<Stop> stops_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
};

} // namespace

std::optional<Way> searchWay(const Level& level, WayBudget& budget) {
    budget.looksLeft -= 10 * (level.graph().cellCount() + std::ssize(level.items));
    const std::vector<CellId> route = doorRoute(level);
    if (route.empty())
        return Way{};
    const ItemMap items(level);
    const Distances doorsToGoal = distancesTo(level.maze, level.goals);
    if (std::optional<Way> direct = WaySearch(items, doorsToGoal, route, budget).run();
        !direct || !direct->cells.empty())
        return direct;
    return WaySearch(items, doorsToGoal, {}, budget).run();
}

} // namespace roulis
