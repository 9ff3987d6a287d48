#include "core/level/making/scatter.h"

#include "core/base/text.h"
#include "core/level/items/item_table.h"
#include "core/level/making/line_scatter.h"
#include "core/level/making/lock_and_key.h"
#include "core/level/making/machine_scatter.h"
#include "core/level/model/walls.h"
#include "core/level/reach/obstacles.h"
#include "core/level/reach/way.h"
#include "core/math/hash.h"
#include "core/maze/routes.h"

#include <algorithm>
#include <set>

namespace roulis {
namespace {

/// Between the marble on its safe line and any hole or standing bumper.
constexpr double safeGap = 0.12;
/// The marble is left this many cells in which to get going.
constexpr std::size_t calmCells = 3;

/// A door that leads off the route.
struct Turning {
    std::size_t along; ///< The place in the route.
    Border border;
};

class Scatterer {
public:
    Scatterer(const Level& level, std::uint64_t seed)
        : level_(level), graph_(level.graph()), bare_(level), seed_(seed), route_(doorRoute(level)),
          onRoute_(graph_.cellCount()), taken_(cellsBetweenSheets(level.maze)) {
        for (const CellId cell : route_)
            onRoute_.insert(cell);
        for (const CellId cell : level.goals)
            taken_.insert(cell);
        taken_.insert(level.start);
        for (std::size_t along = 1; along + 1 < route_.size(); ++along)
            for (const Border border : graph_.borders(route_[along]))
                if (level.maze.isOpen(border.edge) && !onRoute_.contains(border.across))
                    turnings_.push_back({along, border});
    }

    std::vector<Item> run(const Scatter& scatter) {
        placeCheckpoints(countFor(scatter.checkpoints, 9));
        placeOnRoute(1, countFor(scatter.holes, 9),
                     [&](Random&, std::size_t along) { return addBeside(ItemKind::hole, along); });
        placeAtTurnings(2, countFor(scatter.bumpers, 12),
                        [&](Random& random, Turning turning) { return addPatrol(random, turning); });
        placeOnRoute(3, countFor(scatter.bumpers, 20),
                     [&](Random&, std::size_t along) { return addBeside(ItemKind::bumper, along); });
        placeOnRoute(4, countFor(scatter.bonuses, 10), [&](Random& random, std::size_t along) {
            using enum ItemKind;
            return addAtAnchor(random.pick(std::array{time, mass, friction, restitution}), route_[along]);
        });
        placeAtTurnings(5, countFor(scatter.bonuses, 14), [&](Random&, Turning turning) {
            return addAtAnchor(ItemKind::time, turning.border.across);
        });
        placeAtTurnings(6, countFor(scatter.holes, 9),
                        [&](Random&, Turning turning) { return addTrap(turning); });
        CellSet covered(graph_.cellCount());
        for (const WeaveBridge& bridge : graph_.sheets().bridges)
            for (const CellId cell : {bridge.deck, bridge.ramps[0], bridge.ramps[1]})
                covered.insert(cell);
        placePatches(7, countFor(scatter.ice, 14), ItemKind::ice, 5, covered);
        placePatches(8, countFor(scatter.sand, 16), ItemKind::sand, 2, covered);
        items_.resize(std::min(items_.size(), maxItems));
        return std::move(items_);
    }

private:
    /// At the full share, one for each so many cells of the route. Any share above 0 gives at least one.
    std::size_t countFor(double share, double cellsEach) const {
        return static_cast<std::size_t>(std::ceil(share * static_cast<double>(route_.size()) / cellsEach));
    }

    Random stream(int number) const { return Random(Hash().add(seed_, number).value()); }

    template <class Place, class Add>
    void placeAmong(std::vector<Place> places, int number, std::size_t count, Add add) {
        Random random = stream(number);
        random.shuffle(places);
        for (const Place& place : places)
            if (count > 0 && add(random, place))
                --count;
    }

    template <class Add>
    void placeOnRoute(int number, std::size_t count, Add add) {
        std::vector<std::size_t> places;
        for (std::size_t along = calmCells; along + 2 < route_.size(); ++along)
            places.push_back(along);
        placeAmong(std::move(places), number, count, add);
    }

    template <class Add>
    void placeAtTurnings(int number, std::size_t count, Add add) {
        placeAmong(turnings_, number, count, add);
    }

    void placeCheckpoints(std::size_t count) {
        for (std::size_t made = 1; made <= count && !route_.empty(); ++made)
            addAtAnchor(ItemKind::checkpoint, route_[made * route_.size() / (count + 1)]);
    }

    /// Each patch spreads through doors from a cell of the route.
    void placePatches(int number, std::size_t count, ItemKind kind, std::size_t size, CellSet& covered) {
        placeOnRoute(number, count, [&](Random&, std::size_t along) {
            if (covered.contains(route_[along]))
                return false;
            std::vector<CellId> patch{route_[along]};
            covered.insert(patch[0]);
            for (std::size_t next = 0; next < patch.size(); ++next) {
                items_.push_back(makeItem(kind, graph_.anchor(patch[next])));
                for (const Border border : graph_.borders(patch[next])) {
                    if (patch.size() < size && level_.maze.isOpen(border.edge) &&
                        !covered.contains(border.across) && border.across != level_.start &&
                        !level_.isGoal(border.across)) {
                        covered.insert(border.across);
                        patch.push_back(border.across);
                    }
                }
            }
            return true;
        });
    }

    bool add(Item item, CellId cell) {
        if (taken_.contains(cell))
            return false;
        taken_.insert(cell);
        items_.push_back(std::move(item));
        return true;
    }

    bool addAtAnchor(ItemKind kind, CellId cell) { return add(makeItem(kind, graph_.anchor(cell)), cell); }

    /// From door to door, cutting the corner as far as the walls allow in comfort.
    std::array<Segment, 2> safeLine(std::size_t along) const {
        const Obstacles walls(bare_, route_[along], 0.1);
        const Vec2 anchor = graph_.anchor(route_[along]);
        const Vec2 in = along == 0 ? anchor
                                   : carryBetween(graph_, route_[along - 1], route_[along])(
                                         exitTowards(level_.maze, route_[along - 1], route_[along]));
        const Vec2 out =
            along + 1 == route_.size() ? anchor : exitTowards(level_.maze, route_[along], route_[along + 1]);
        const auto roomVia = [&](Vec2 bend) {
            return std::min(walls.roomAlong({in, bend}), walls.roomAlong({bend, out}));
        };
        const double wanted = roomVia(anchor) - 1e-9;
        Vec2 bend = anchor;
        for (const double share : {0.2, 0.4, 0.6, 0.8, 1.0})
            if (const Vec2 cut = anchor + ((in + out) / 2.0 - anchor) * share; roomVia(cut) >= wanted)
                bend = cut;
        return {{{in, bend}, {bend, out}}};
    }

    std::vector<Segment> safeLinesAround(std::size_t along) const {
        std::vector<Segment> lines;
        for (const std::size_t near : {along - 1, along, along + 1})
            for (const Segment& line : safeLine(near))
                if (line.from != line.to)
                    lines.push_back(carryBetween(graph_, route_[near], route_[along])(line));
        return lines;
    }

    bool leavesAWay(const Item& item, std::span<const Segment> lines) const {
        const double needed = meetingDistance(item, level_.parameters.ballRadius) + safeGap;
        return std::ranges::all_of(
            lines, [&](const Segment& line) { return distanceBetween(line, item.position) >= needed; });
    }

    bool clearsWalls(const Item& item, CellId cell) const {
        const double needed = item.radius + level_.parameters.wallThickness / 2 - 1e-9;
        return Walls(level_).clearanceAt(cell, item.position, needed) >= needed;
    }

    /// As near the safe line as is fair: usually the outside of a bend. Never in two cells running.
    bool addBeside(ItemKind kind, std::size_t along) {
        const CellId cell = route_[along];
        if (taken_.contains(cell) || hazards_.contains(along - 1) || hazards_.contains(along + 1))
            return false;
        const std::vector<Segment> lines = safeLinesAround(along);
        const Vec2 anchor = graph_.anchor(cell);
        for (int step = 0; step < 20; ++step) {
            for (const Vec2 corner : graph_.polygon(cell)) {
                const Item item =
                    makeItem(kind, glm::round((anchor + (corner - anchor) * (step / 20.0)) * 100.0) / 100.0);
                if (leavesAWay(item, lines) && clearsWalls(item, cell)) {
                    hazards_.insert(along);
                    return add(item, cell);
                }
            }
        }
        return false;
    }

    /// A hole in the mouth of a wrong turning.
    bool addTrap(const Turning& turning) {
        const CellId cell = turning.border.across;
        const Item hole = makeItem(ItemKind::hole, graph_.anchor(cell));
        const Item unfolded = makeItem(hole.kind, graph_.carry(cell, turning.border.edge)(hole.position));
        return clearsWalls(hole, cell) && leavesAWay(unfolded, safeLinesAround(turning.along)) &&
               add(hole, cell);
    }

    /// A bumper that darts out of a side passage onto the route, and goes back far enough to let the marble
    /// by.
    bool addPatrol(Random& random, const Turning& turning) {
        const CellId lair = turning.border.across;
        const CellId crossing = route_[turning.along];
        Item bumper = makeItem(ItemKind::bumper, graph_.anchor(lair));
        if (turning.along < calmCells || taken_.contains(crossing) || taken_.contains(lair) ||
            graph_.isSeam(turning.border.edge) || !leavesAWay(bumper, safeLinesAround(turning.along)))
            return false;
        const Vec2 door = graph_.segment(turning.border.edge).middle() - bumper.position;
        const Vec2 end = graph_.anchor(crossing) - bumper.position;
        bumper.patrol = std::abs(cross(door, end)) < 1e-6 ? std::vector{end} : std::vector{door, end};
        bumper.speed = (6 + random.below(5)) / 10.0;
        taken_.insert(crossing);
        hazards_.insert(turning.along);
        return add(std::move(bumper), lair);
    }

    const Level& level_;
    const CellGraph& graph_;
    ItemMap bare_;
    std::uint64_t seed_;
    std::vector<CellId> route_;
    std::vector<Turning> turnings_;
    CellSet onRoute_;
    CellSet taken_;
    std::set<std::size_t> hazards_; ///< Places in the route.
    std::vector<Item> items_;
};

Result<void> applyScatterSetting(Scatter& scatter, std::string_view setting) {
    const std::size_t equals = setting.find('=');
    const std::string_view name = equals == std::string_view::npos ? "" : trim(setting.substr(0, equals));
    const std::string_view value = setting.substr(equals + 1);
    if (name == "seed") {
        const Result<std::uint64_t> seed = parseUnsigned(value);
        if (!seed)
            return seed.failure(name);
        scatter.seed = *seed;
        return {};
    }
    if (const auto named = findNamed(scatterShares(), name, "kind of item"); !named && !name.empty())
        return named.failure();
    const Result<double> share = parseNumber(value);
    if (!share || *share < 0 || *share > 1)
        return fail("scatter.share"_id, "{} is not a share from 0 to 1, such as 0.5", inQuotes(value));
    for (const ScatterShare& row : scatterShares())
        if (name.empty() ? !row.isExtra : row.name == name)
            scatter.*row.value = *share;
    return {};
}

} // namespace

Result<Scatter> parseScatter(std::string_view text, std::uint64_t defaultSeed) {
    Scatter scatter{defaultSeed, 0, 0, 0, 0, 0, 0};
    bool first = true;
    for (const std::string_view setting : split(text, ',')) {
        if (!std::exchange(first, false) && setting.find('=') == std::string_view::npos)
            return fail("scatter.form"_id, "{} is not of the form KIND=SHARE (write decimals with a point)",
                        inQuotes(setting));
        if (const Result<void> applied = applyScatterSetting(scatter, setting); !applied)
            return applied.failure();
    }
    return scatter;
}

void scatterItems(Level& level, const Scatter& scatter) {
    level.items.clear();
    // Items keep as clear of an open edge as of a wall, and so does the way that they leave.
    const OpenEdges open = std::exchange(level.openEdges, {});
    const Way way = scatter.machines + scatter.pearls > 0 ? findWay(level) : Way();
    level.items = level.drawn ? scatterAlongWay(level, scatter) : Scatterer(level, scatter.seed).run(scatter);
    addLocksAndKeys(level, scatter.locks, scatter.seed);
    scatterMachines(level, way, scatter);
    level.items.resize(std::min(level.items.size(), maxItems));
    level.scatter = scatter;
    level.openEdges = open;
}

} // namespace roulis
