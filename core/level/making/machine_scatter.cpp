#include "core/level/making/machine_scatter.h"

#include "core/level/items/item_table.h"
#include "core/level/items/mechanisms.h"
#include "core/level/model/walls.h"
#include "core/level/reach/smooth_way.h"
#include "core/math/hash.h"
#include "core/math/portable.h"
#include "core/maze/cell_locator.h"
#include "core/maze/sheets.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>

namespace roulis {
namespace {

constexpr double wayPace = 0.1;
/// Each of them costs time in every tick.
constexpr std::size_t mostMachines = 100;

double toHundredths(double number) {
    return std::round(number * 100) / 100 + 0.0;
}

/// Points at an even pace along the way, with none between the two sides of a seam or a link.
std::vector<Vec2> pacesAlong(const Way& way) {
    std::vector<std::vector<Vec2>> strands;
    for (const LineRun& run : runsOf(way)) {
        if (run.points.empty())
            continue;
        if (strands.empty() || distance(strands.back().back(), run.points.front()) > wayPace)
            strands.push_back(run.points);
        else
            strands.back().insert(strands.back().end(), run.points.begin() + 1, run.points.end());
    }
    std::vector<Vec2> paces;
    for (const std::vector<Vec2>& strand : strands)
        if (strand.size() >= 2)
            std::ranges::copy(resampled(strand, wayPace), std::back_inserter(paces));
    return paces;
}

class MachineScatterer {
public:
    MachineScatterer(Level& level, const Way& way, const Scatter& scatter)
        : level_(level), locator_(level.maze.sharedGraph()), way_(pacesAlong(way)),
          passing_(cellsBetweenSheets(level.maze)), seed_(scatter.seed),
          allowsFlaps_(scatter.locks == 0 && level.maze.links().empty()) {}

    /// At the full share, one for each so many units of the way. The marble is left room to start and to
    /// finish.
    template <class Make>
    void place(std::string_view stream, double share, double unitsEach, Make make) {
        auto count = std::min(static_cast<std::size_t>(
                                  std::ceil(share * static_cast<double>(way_.size()) * wayPace / unitsEach)),
                              mostMachines);
        std::vector<std::size_t> places;
        for (std::size_t along = 20; along + 12 < way_.size(); ++along)
            places.push_back(along);
        Random random(Hash().add(seed_, stream).value());
        random.shuffle(places);
        places.resize(std::min(places.size(), 100 * mostMachines));
        for (const std::size_t along : places) {
            if (count == 0)
                return;
            if (const std::optional<Item> item = (this->*make)(random, along);
                item && isClear(*item) && keepsToOneSheet(*item, along)) {
                level_.items.push_back(*item);
                --count;
            }
        }
    }

    std::optional<Item> pearl(Random& random, std::size_t along) const {
        const Vec2 off = portable::direction(random.between(0, 2 * pi)) * random.between(0.8, 2.5);
        Item item = at(ItemKind::pearl, way_[along] + off);
        const CellId from = locator_.cellAt(way_[along]);
        const auto isOnWay = [&](Vec2 point) { return distance(point, item.position) < 0.7; };
        // It lies in sight of the way, but not on it.
        const bool isSeen =
            from != outside && cellsAlong(level_.maze, from, {way_[along], item.position}).back() ==
                                   locator_.cellAt(item.position);
        return isSeen && roomAt(item.position) >= level_.parameters.contactDistance() &&
                       std::ranges::none_of(way_, isOnWay)
                   ? std::optional(item)
                   : std::nullopt;
    }

    std::optional<Item> machine(Random& random, std::size_t along) const {
        using enum ItemKind;
        const Vec2 ahead = way_[along + 5] - way_[along - 5];
        const bool isStraight = length(ahead) > 0.97;
        const double room = roomAt(way_[along]);
        Item item = at(random.pick(std::array{fan, magnet, crumble, gate, turntable, slider,
                                              allowsFlaps_ ? oneWay : gate}),
                       way_[along]);
        if (isAimed(item))
            item.headingDegrees = std::round(portable::atan2(ahead.y, ahead.x) / radiansPerDegree) + 0.0;
        item.wire = 0;
        const double halfWall = level_.parameters.wallThickness / 2;
        if (item.kind == fan || item.kind == magnet) {
            const Parameters& parameters = level_.parameters;
            const double tilt =
                parameters.gravity * portable::sin(parameters.maxTiltDegrees * radiansPerDegree);
            item.amount = std::clamp(toHundredths(0.35 * tilt * parameters.ballMass), 0.1, 100.0);
        }
        if (item.kind == fan) {
            item.length = 1;
            if (random.below(2) == 0)
                item.headingDegrees += item.headingDegrees > 0 ? -180 : 180;
            return isStraight && distance(way_[along + 10], way_[along - 10]) > 1.97 ? std::optional(item)
                                                                                     : std::nullopt;
        }
        if (itemType(item.kind).addWalls != nullptr && item.kind != turntable) {
            item.length = std::max(toHundredths(2 * room), 0.1);
            if (item.kind == slider)
                item.patrol = {glm::round(leftOf(rampDirection(item)) * item.length * 100.0) / 100.0 + 0.0};
            return isStraight && isWalledIn(item) ? std::optional(item) : std::nullopt;
        }
        item.radius = item.kind == magnet ? 0.9 : std::min(toHundredths(room - halfWall), item.radius);
        if (item.kind == turntable)
            item.speed = random.below(2) == 0 ? 180 : -180;
        return room - halfWall >= 0.4 ? std::optional(item) : std::nullopt;
    }

private:
    static Item at(ItemKind kind, Vec2 point) {
        return makeItem(kind, {toHundredths(point.x), toHundredths(point.y)});
    }

    double roomAt(Vec2 point) const {
        const CellId cell = locator_.cellAt(point);
        return cell == outside ? 0 : Walls(level_).clearanceAt(cell, point, 1.5);
    }

    /// Whether both ends of its wall meet the maze's, and any track stays on the board, behind a wall.
    bool isWalledIn(const Item& item) const {
        const Segment bar = barAcross(item, item.position);
        const Vec2 parked = pointOnTrack(item, infinity);
        const auto isOnWay = [&](Vec2 point) { return distance(point, parked) < item.length; };
        return roomAt(bar.from) < 0.05 && roomAt(bar.to) < 0.05 &&
               (item.patrol.empty() ||
                (locator_.cellAt(parked) != outside && std::ranges::count_if(way_, isOnWay) < 4));
    }

    /// A mechanism does not act over a seam, and has no business on a bridge, under one, or at a link.
    bool keepsToOneSheet(const Item& item, std::size_t along) const {
        const CellGraph& graph = level_.graph();
        if (graph.isFlat())
            return true;
        const CellId home = locator_.cellAt(way_[along]);
        const auto isPlain = [&](Vec2 point) {
            const CellId cell = locator_.cellAt(point);
            return cell != outside && !passing_.contains(cell) &&
                   sheetOf(graph, cell) == sheetOf(graph, home);
        };
        if (home == outside || distance(way_[along - 5], way_[along + 5]) > 11 * wayPace)
            return false;
        const double reach = std::max(item.radius, item.kind == ItemKind::fan ? item.length : 0.45);
        const Vec2 parked = item.patrol.empty() ? item.position : pointOnTrack(item, infinity);
        return std::ranges::all_of(
            std::array<Vec2, 5>{{{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}}}, [&](Vec2 side) {
                return isPlain(item.position + side * reach) && isPlain(parked + side * reach);
            });
    }

    bool isClear(const Item& item) const {
        return std::ranges::all_of(level_.items, [&](const Item& other) {
            const double apart = traitsOf(other).blocks() || traitsOf(other).isMechanism ? 1.3 : 0.7;
            return traitsOf(other).coversCell || distanceToItem(other, item.position) >= apart;
        });
    }

    Level& level_;
    CellLocator locator_;
    std::vector<Vec2> way_;
    CellSet passing_;
    std::uint64_t seed_;
    bool allowsFlaps_; ///< A flap could shut the marble off from a key, or from the way back after a drop.
};

} // namespace

CellSet cellsBetweenSheets(const Maze& maze) {
    CellSet cells(maze.graph().cellCount());
    for (const FloorLink& link : maze.links())
        for (const CellId cell : {link.upper, link.lower})
            cells.insert(cell);
    for (const WeaveBridge& bridge : maze.graph().sheets().bridges)
        for (const CellId cell : {bridge.under, bridge.deck, bridge.ramps[0], bridge.ramps[1]})
            cells.insert(cell);
    return cells;
}

void scatterMachines(Level& level, const Way& way, const Scatter& scatter) {
    if (way.line.size() < 2)
        return;
    MachineScatterer scatterer(level, way, scatter);
    scatterer.place("machines", scatter.machines, 5, &MachineScatterer::machine);
    scatterer.place("pearls", scatter.pearls, 8, &MachineScatterer::pearl);
}

} // namespace roulis
