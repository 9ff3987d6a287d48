// Floors as trays in one frame. Pegs line them up and screws clamp them. The walls reach the tray above, so
// they still guide the marble when the toy is turned over, and it falls through a lift's hole to the next
// floor.
#include "core/math/portable.h"
#include "core/shape/board_relief.h"
#include "core/shape/board_solid.h"
#include "core/shape/drawn_rings.h"
#include "core/shape/sheets/floor_details.h"
#include "core/shape/sheets/sheet_solids.h"
#include "core/shape/wall_lines.h"

#include <algorithm>
#include <iterator>

namespace roulis {
namespace {

/// Those that are on the floor, moved to where the lowest floor is in the plan.
Rings ringsOfFloor(const BoardPlan& plan, Rings rings, int floor) {
    const CellGraph& graph = plan.level().graph();
    const double scale = plan.size().mmPerUnit;
    std::erase_if(rings, [&](const Ring& ring) {
        return ring.empty() || floorAt(graph, boundsOf({ring}).centre() / scale) != floor;
    });
    return shiftedRings(std::move(rings), -sheetOrigin(graph, floor) * scale);
}

/// Its frame goes round every floor, since drawn ones can differ.
Result<BoardPlan> planStack(const Level& level, const BoardSize& size) {
    const Result<BoardPlan> plan = planSolids(level, size, 1);
    if (!plan)
        return plan.failure();
    Rings outlines = level.drawn ? smoothOutlineRings(*level.drawn, plan->toleranceMm() / size.mmPerUnit)
                                 : outlineRings(level.graph());
    std::erase_if(outlines, [](const Ring& ring) { return signedArea(ring) < 0; });
    for (Ring& ring : outlines)
        for (Vec2& point : ring)
            point *= size.mmPerUnit;
    Rings all;
    for (int floor = 0; floor < (level.drawn ? level.graph().sheets().floors : 1); ++floor)
        std::ranges::move(ringsOfFloor(*plan, outlines, floor), std::back_inserter(all));
    return plan->framing(plan->tidied(std::move(all)));
}

/// The nearest place to the link that is clear of the walls of both floors, if there is one close by.
Vec2 shaftOf(const Level& level, const FloorLink& link, double needed) {
    constexpr int steps = 16;
    const Walls walls(level);
    for (int step = 0; step <= steps && needed < 2; ++step) {
        for (int turn = 0; turn < steps; ++turn) {
            const Vec2 shift = portable::direction(2 * pi * turn / steps) * (needed * step / steps);
            if (std::min(walls.clearanceAt(link.upper, link.top + shift, needed),
                         walls.clearanceAt(link.lower, link.bottom + shift, needed)) > needed - 1e-9)
                return link.top + shift;
        }
    }
    return link.top;
}

class TrayStack {
public:
    TrayStack(const BoardPlan& plan, const SheetOrder& order)
        : plan_(plan), size_(order.size), order_(order), body_(plan.tidied(plan.body())),
          corridors_(plan.corridors()), bumpers_(plan.bumpers()),
          pegRadiusMm_(std::min(size_.frameMm / 4, heightMm() / 4)),
          pegMm_(std::min(size_.floorMm, heightMm() / 4)) {
        const double radiusMm = size_.passageMm() / 2 + plan.toleranceMm();
        for (const FloorLink& link : plan.level().maze.links())
            plan.addCircle(
                shafts_,
                shaftOf(plan.level(), link, (size_.passageMm() + size_.wallMm) / 2 / size_.mmPerUnit) *
                    size_.mmPerUnit,
                radiusMm);
        if (!order.isToy)
            return;
        // One side has the tray's number in place of a peg, so the trays go together only one way round.
        pegs_ = plan.sideMiddles(size_.frameMm / 2);
        const auto south = std::ranges::min_element(pegs_, {}, [](Vec2 place) { return place.y; });
        numberPlace_ = *south;
        pegs_.erase(south);
    }

    double heightMm() const { return size_.floorMm + size_.wallHeightMm; }

    static void dropThoseNear(const Rings& sockets, Rings& creases) {
        std::erase_if(creases, [&](const Ring& crease) {
            return std::ranges::any_of(
                sockets, [&](const Ring& round) { return boundsOf({round}).overlaps(boundsOf({crease})); });
        });
    }

    Result<FlooredSolid> tray(int floor) const {
        enum Region { body, corridors, openings, bumpers, shafts, screws, number, pegs, sockets, corners };
        enum Kind { nothing, onFloor, inNumber, inWall, roundPeg, onPeg };
        enum Surface { underside, socket, ground, engraving, top, pegTop };
        const Level& level = plan_.level();
        const Dimples dimples(level, size_, sheetOrigin(level.graph(), floor) * size_.mmPerUnit,
                              [&](CellId cell) { return sheetOf(level.graph(), cell) == floor; });
        std::vector<Rings> regions{
            body_,
            ringsOfFloor(plan_, corridors_, floor),
            openingsOf(floor),
            ringsOfFloor(plan_, bumpers_, floor),
            ringsOfFloor(plan_, shafts_, floor),
            plan_.screwHoles(size_.screwMm * (floor == 0 ? tightScrewShare : looseScrewShare)),
            order_.isToy ? numberRings(floor + 1, numberPlace_, 0.5 * size_.frameMm, false) : Rings(),
            roundPegs(0),
            floor > 0 ? roundPegs(order_.fitMm) : Rings(),
            dimples.corners()};
        // Spokes, so that a socket's roof is a fan of triangles from its tip, which no crease of the relief
        // may cross.
        dropThoseNear(regions[sockets], regions[corners]);
        for (std::size_t at = 0; at < pegs_.size(); ++at)
            for (const Vec2 point : regions[pegs][at])
                regions[corners].push_back({pegs_[at], point});
        const auto kindOf = [](const Terraces::Inside& inside) -> int {
            if (!inside[body] || inside[screws] || (inside[corridors] && inside[shafts]))
                return nothing;
            if (inside[corridors] || inside[openings])
                return inside[bumpers] ? inWall : onFloor;
            if (inside[pegs])
                return onPeg;
            return inside[sockets] ? roundPeg : inside[number] ? inNumber : inWall;
        };
        const Result<Terraces> terraces = plan_.lay(regions, kindOf, order_.progress);
        if (!terraces)
            return terraces.failure();
        const auto heightOf = [&](int surface, Vec2 at) {
            if (surface == socket)
                return socketRoofAt(at);
            return surface == ground
                       ? size_.floorMm - dimples.depthAt(at)
                       : std::array{0.0,        0.0,
                                    0.0,        heightMm() - std::min(0.6, size_.wallHeightMm / 4),
                                    heightMm(), heightMm() + pegMm_}[surface];
        };
        return raiseStrata(*terraces,
                           {{0, slabsBetween(underside, ground), slabsBetween(underside, engraving),
                             slabsBetween(underside, top), slabsBetween(socket, top),
                             slabsBetween(floor > 0 ? socket : underside, pegTop)},
                            heightOf,
                            {ground}});
    }

    Solid lid() const {
        enum Region { body, screws, sockets, interior, windows };
        const auto kindOf = [](const Terraces::Inside& inside) {
            const bool isWindow = inside[windows] && inside[interior];
            return inside[body] && !inside[screws] && !inside[sockets] && !isWindow ? 1 : 0;
        };
        return raiseSolid(
            *plan_.lay({body_, plan_.screwHoles(size_.screwMm * looseScrewShare), roundPegs(order_.fitMm),
                        plan_.interior(), coverWindows(boundsOf(plan_.silhouette()), size_)},
                       kindOf),
            {0, size_.floorMm}, {}, 1);
    }

private:
    /// At the floor's open edges. Whatever holds the stack together, and found no other place, keeps a post.
    Rings openingsOf(int floor) const {
        const CellGraph& graph = plan_.level().graph();
        std::vector<EdgeId> brinks = Walls(plan_.level()).brinks();
        std::erase_if(brinks, [&](EdgeId brink) { return sheetOf(graph, graph.edge(brink).left) != floor; });
        if (brinks.empty())
            return {};
        Rings posts = plan_.screwHoles(1.9 * size_.screwMm);
        for (const Vec2 peg : pegs_)
            plan_.addCircle(posts, peg, 1.7 * pegRadiusMm_);
        if (order_.isToy)
            plan_.addCircle(posts, numberPlace_, 0.42 * size_.frameMm);
        return plan_.tidied(
            shiftedRings(brinkOpenings(plan_, brinks, 0), -sheetOrigin(graph, floor) * size_.mmPerUnit),
            std::move(posts));
    }

    Rings roundPegs(double gapMm) const {
        Rings rings;
        for (const Vec2 peg : pegs_)
            plan_.addCircle(rings, peg, pegRadiusMm_ + std::min(gapMm, pegRadiusMm_ / 2));
        return rings;
    }

    /// A cone, which needs no support.
    double socketRoofAt(Vec2 point) const {
        double away = infinity;
        for (const Vec2 peg : pegs_)
            away = std::min(away, distance(point, peg));
        return pegMm_ + 1.1 * (1.5 * pegRadiusMm_ - away);
    }

    const BoardPlan& plan_;
    BoardSize size_;
    SheetOrder order_;
    Rings body_; ///< Tidied, or its loose ends would cut across the roofs of the sockets.
    Rings corridors_;
    Rings bumpers_;
    Rings shafts_;
    double pegRadiusMm_;
    double pegMm_;
    std::vector<Vec2> pegs_;
    Vec2 numberPlace_{0};
};

} // namespace

Result<Pieces> buildTrays(const Level& level, const SheetOrder& order) {
    const Result<BoardPlan> plan = planStack(level, order.size);
    if (!plan)
        return plan.failure();
    const TrayStack stack(*plan, order);
    const int floors = level.graph().sheets().floors;
    const auto placeOf = [&](int floor) {
        return Pose{{0, 0,
                     floor * (order.isToy ? stack.heightMm() : floorSpacing * order.size.mmPerUnit) -
                         order.size.floorMm}};
    };
    Pieces pieces;
    for (int floor = 0; floor < floors; ++floor) {
        Result<FlooredSolid> tray = stack.tray(floor);
        if (!tray)
            return tray.failure();
        pieces.push_back({fmt::format("tray-{}", floor + 1), std::move(*tray), placeOf(floor)});
    }
    if (order.isToy)
        pieces.push_back({"lid", {stack.lid()}, placeOf(floors)});
    return pieces;
}

std::size_t screwsThroughTrays(const Level& level, const BoardSize& size) {
    const Result<BoardPlan> plan = planStack(level, size);
    return plan ? plan->screwCount() : 0;
}

} // namespace roulis
