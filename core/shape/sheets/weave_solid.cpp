// A weave as one solid. A tunnel's roof is a gable at 45 degrees, and straight ramps meet just above its
// ridge.
#include "core/level/model/walls.h"
#include "core/maze/cell_locator.h"
#include "core/maze/convex.h"
#include "core/maze/sheets.h"
#include "core/shape/board_solid.h"
#include "core/shape/half_plane.h"
#include "core/shape/lid_solid.h"
#include "core/shape/sheets/floor_details.h"
#include "core/shape/sheets/sheet_solids.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

/// Of the walls' tops, where they come down from a bridge to the rest of the maze.
constexpr double buttressSlope = 3;
/// The slope that headroom is left for, since the true one follows from that headroom.
constexpr double steepRamp = 0.85;

/// The same maze on the ground alone. Each ramp is a dead end.
Level groundOf(const Level& woven) {
    const CellGraph& graph = woven.graph();
    Level ground{Maze(graph.sheets().base)};
    for (const CellId cell : ground.graph().cells()) {
        for (std::size_t side = 0; side < graph.borders(cell).size(); ++side) {
            const Border border = graph.borders(cell)[side];
            if (woven.maze.isOpen(border.edge) && !isDeck(graph, border.across))
                ground.maze.setOpen(ground.graph().borders(cell)[side].edge, true);
        }
    }
    ground.start = isDeck(graph, woven.start) ? bridgeAt(graph, woven.start)->under : woven.start;
    ground.parameters = woven.parameters;
    ground.recipe = woven.recipe;
    ground.items = woven.items;
    ground.openEdges = woven.openEdges;
    return ground;
}

double distanceFromConvex(const Ring& ring, Vec2 point) {
    double least = depthInside(ring, point) >= 0 ? 0 : infinity;
    for (std::size_t at = 0; at < ring.size(); ++at)
        least = std::min(least, distanceBetween(sideOf(ring, at), point));
    return least;
}

/// A bridge as it is made. Heights are above the ground.
struct MadeBridge {
    Vec2 centre;
    Vec2 axis;   ///< Square to the piers.
    Vec2 run{0}; ///< Along the rails, for each millimetre along the axis. They differ on a rhombus.
    std::array<double, 2> reach{}; ///< To where each ramp begins.
    double ridge = 0;
    double crest = 0;
    Rings ramps = {};
    Ring deck = {};  ///< With its rails.
    Ring lane = {};  ///< Between the rails, and over each pier that has no wall on it.
    Rings gaps = {}; ///< Where an open edge has no rail, from one corner post to the other.
    Ring hull = {};

    MadeBridge(const Walls& walls, const WeaveBridge& bridge, const BoardSize& size);

    double along(Vec2 point) const { return dot(point - centre, axis); }
    double riseAt(Vec2 point) const {
        return crest * std::max(0.0, 1 - std::abs(along(point)) / (0.999 * reach[along(point) >= 0 ? 0 : 1]));
    }
    double roofAt(Vec2 point) const {
        return std::min(std::max(ridge - std::abs(along(point)), ridge / 20),
                        riseAt(point) - (crest - ridge) / 2);
    }
    double distanceTo(Vec2 point) const {
        return std::min({distanceFromConvex(deck, point), distanceFromConvex(ramps[0], point),
                         distanceFromConvex(ramps[1], point)});
    }
    /// Its middle is `aside` to the left of the bridge's.
    Ring strip(double first, double last, double halfWidth, double aside = 0) const {
        const Vec2 middle = centre + leftOf(axis) * aside;
        const Vec2 side = leftOf(axis) * halfWidth;
        return {middle + run * first - side, middle + run * last - side, middle + run * last + side,
                middle + run * first + side};
    }
};

MadeBridge::MadeBridge(const Walls& walls, const WeaveBridge& bridge, const BoardSize& size)
    : centre(bridge.centre * size.mmPerUnit), axis(bridge.axis) {
    const Maze& maze = walls.maze();
    const CellGraph& graph = maze.graph();
    const Segment pier = sideOf(graph.polygon(bridge.deck), 0);
    const double halfWidth = pier.length() / 2 * size.mmPerUnit;
    const double halfLength = std::abs(along(pier.middle() * size.mmPerUnit));
    run = (pier.middle() * size.mmPerUnit - centre) / along(pier.middle() * size.mmPerUnit);
    // A rail is a little thinner than a wall, so that their faces cross cleanly and do not just touch.
    const double halfRail = 0.45 * size.wallMm * length(run);
    const auto laneEnd = [&](std::size_t end) {
        return halfLength +
               size.wallMm * (maze.isOpen(graph.borders(bridge.deck)[2 * end].edge) ? 0.6 : -0.55);
    };
    deck = strip(-halfLength, halfLength, halfWidth + halfRail);
    lane = strip(-laneEnd(1), laneEnd(0), std::max(halfWidth - halfRail, 0.0));
    const double halfGap = halfLength - 0.45 * size.wallMm;
    for (const Border border : graph.borders(bridge.deck))
        if (walls.isBrink(border.edge)) // It is wide enough to lower a wall that stands under the rail too.
            gaps.push_back(strip(-halfGap, halfGap, 1.25 * halfRail,
                                 cross(run, graph.segment(border.edge).middle() * size.mmPerUnit - centre)));

    // The marble must clear the roof on its way to each neighbour, which need not be along the ridge. It may
    // be climbing the next bridge before it is out from under this one.
    const double radius = std::min(size.passageMm() / 2, halfLength);
    const auto clear = [&](Vec2 place, double height) {
        const double out =
            std::max(0.0, std::abs(cross(run, place - centre)) - halfWidth - halfRail) / length(run);
        if (out < radius)
            ridge = std::max(ridge,
                             height + std::abs(along(place)) + std::sqrt(2 * (radius * radius - out * out)));
    };
    ridge = 1.1 * halfLength;
    for (const Border border : graph.borders(bridge.under)) {
        if (!maze.isOpen(border.edge))
            continue;
        const Segment door = graph.segment(border.edge);
        const bool climbs = bridgeAt(graph, border.across) != nullptr && !isUnderBridge(graph, border.across);
        for (int step = 0; step <= 50; ++step) {
            clear(glm::mix(door.middle(), graph.anchor(bridge.under), step / 50.0) * size.mmPerUnit, radius);
            const Vec2 beyond = glm::mix(door.middle(), graph.anchor(border.across), step / 50.0);
            const double onRamp = distanceBetween(door, beyond) * size.mmPerUnit - size.wallMm;
            clear(beyond * size.mmPerUnit,
                  climbs ? std::max(radius, radius * std::hypot(1, steepRamp) + steepRamp * onRamp) : radius);
        }
    }

    // A level landing keeps each foot clear of the rail of a bridge that stands next to it.
    for (const std::size_t end : {0, 1}) {
        const Vec2 outwards = end == 0 ? axis : -axis;
        reach[end] = bridge.reach[end] * size.mmPerUnit - std::min(size.wallMm, size.mmPerUnit / 2);
        Ring ramp = graph.polygon(bridge.ramps[end]);
        for (Vec2& corner : ramp)
            corner *= size.mmPerUnit;
        ramps.push_back(HalfPlane{centre + outwards * reach[end], -outwards}.partOf(ramp));
    }
    hull = hullOf(ramps);
}

class WovenBoard {
public:
    WovenBoard(const Level& level, const BoardPlan& plan)
        : plan_(plan), size_(plan.size()), locator_(level.maze.sharedGraph()),
          dimples_(level, size_, Vec2(0),
                   [&](CellId cell) { return bridgeAt(level.graph(), cell) == nullptr; }) {
        double ridge = 0;
        for (const WeaveBridge& bridge : level.graph().sheets().bridges)
            ridge = std::max(ridge, bridges_.emplace_back(Walls(level), bridge, size_).ridge);
        // All are as high as the highest, since two that stand side by side share a rail.
        highest_ = ridge + 0.6 * size_.floorMm;
        for (MadeBridge& bridge : bridges_) {
            bridge.ridge = ridge;
            bridge.crest = highest_;
        }
    }

    Result<FlooredSolid> build(Progress* progress) const {
        enum Region { body, corridors, openings, bumpers, holes, screws, ramps, decks, lanes, creases };
        enum Kind { nothing, onGround, underLane, underRail, onRamp, inWall };
        std::vector<Rings> regions{plan_.body(),
                                   plan_.corridors(),
                                   plan_.openings(),
                                   plan_.bumpers(),
                                   plan_.holes(),
                                   plan_.screwHoles(size_.screwMm * tightScrewShare),
                                   {},
                                   {},
                                   {},
                                   dimples_.corners()};
        for (const MadeBridge& bridge : bridges_) {
            regions[ramps].insert(regions[ramps].end(), bridge.ramps.begin(), bridge.ramps.end());
            regions[decks].push_back(bridge.deck);
            regions[lanes].push_back(bridge.lane);
            regions[lanes].insert(regions[lanes].end(), bridge.gaps.begin(), bridge.gaps.end());
            addCreases(bridge, regions[creases]);
        }
        const auto kindOf = [](const Terraces::Inside& inside) -> int {
            if (!inside[body] || inside[screws])
                return nothing;
            if (!inside[corridors] && !inside[openings])
                return inside[lanes] ? onRamp : inWall;
            if (inside[ramps])
                return onRamp;
            if (inside[decks])
                return inside[lanes] ? underLane : underRail;
            return inside[holes] ? nothing : inside[bumpers] ? inWall : onGround;
        };
        const Result<Terraces> terraces = plan_.lay(regions, kindOf, progress);
        if (!terraces)
            return terraces.failure();
        constexpr unsigned base = slabsBetween(underside, ground);
        return raiseStrata(*terraces,
                           {{0, base, base | slabsBetween(roof, road), base | slabsBetween(roof, top),
                             slabsBetween(underside, road), slabsBetween(underside, top)},
                            [this](int surface, Vec2 at) { return heightOf(surface, at); },
                            {ground, road}});
    }

private:
    enum Surface { underside, ground, roof, road, top };

    /// Where the roof, the road and the walls' tops bend.
    void addCreases(const MadeBridge& bridge, Rings& creases) const {
        const double side = size_.wallMm + bridge.crest / buttressSlope;
        double halfWidth = 0;
        for (const Vec2 corner : bridge.hull)
            halfWidth = std::max(halfWidth, std::abs(cross(bridge.axis, corner - bridge.centre)));
        creases.push_back(bridge.strip(0, 0, halfWidth + side));
        for (const double away : {0.6 * size_.wallMm, side})
            creases.push_back(offsetRings({bridge.hull}, -away, size_.mmPerUnit / 20).front());
    }

    double heightOf(int surface, Vec2 at) const {
        if (surface <= ground)
            return surface == ground ? size_.floorMm - dimples_.depthAt(at) : 0;
        if (surface == top && size_.screwMm > 0)
            return size_.floorMm + highest_ + size_.wallHeightMm;
        const MadeBridge* nearest = nullptr;
        double rise = 0;
        const Vec2 place = at / size_.mmPerUnit;
        for (const CellId cell : locator_.cellsNear(Box{place, place}.grown(1))) {
            const std::uint32_t number = locator_.graph().sheets().bridgeOf[cell];
            if (number >= bridges_.size())
                continue;
            const MadeBridge& bridge = bridges_[number];
            if (surface == top)
                rise = std::max(rise, bridge.riseAt(at) -
                                          buttressSlope * std::max(0.0, distanceFromConvex(bridge.hull, at) -
                                                                            0.62 * size_.wallMm));
            else if (nearest == nullptr || bridge.distanceTo(at) < nearest->distanceTo(at))
                nearest = &bridge;
        }
        if (nearest == nullptr)
            return size_.floorMm + rise + size_.wallHeightMm;
        return size_.floorMm + dimples_.liftAt(at) +
               (surface == roof ? nearest->roofAt(at) : nearest->riseAt(at));
    }

    const BoardPlan& plan_;
    BoardSize size_;
    CellLocator locator_;
    Dimples dimples_;
    std::vector<MadeBridge> bridges_;
    double highest_ = 0;
};

} // namespace

Result<Pieces> buildWeave(const Level& level, const SheetOrder& order) {
    const Level ground = groundOf(level);
    const Result<BoardPlan> plan = planSolids(ground, order.size, 1);
    if (!plan)
        return plan.failure();
    Result<FlooredSolid> board = WovenBoard(level, *plan).build(order.progress);
    if (!board)
        return board.failure();
    const double topMm = board->size().z - order.size.floorMm;
    Pieces pieces{{"board", std::move(*board), {{0, 0, -order.size.floorMm}}}};
    if (order.size.screwMm > 0)
        pieces.push_back({"lid", {buildLid(*plan, 1)}, {{0, 0, topMm}}});
    return pieces;
}

} // namespace roulis
