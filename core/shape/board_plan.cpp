#include "core/shape/board_plan.h"

#include "core/level/reach/item_map.h"
#include "core/math/portable.h"
#include "core/maze/sheets.h"
#include "core/shape/board_relief.h"
#include "core/shape/drawn_rings.h"
#include "core/shape/wall_lines.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>

namespace roulis {
namespace {

constexpr double widestScrewSpacingMm = 180;
constexpr double widestNameplateMm = 30;
/// In square board units. A smaller gap in the board is filled in, where a frame would leave a mere slit.
constexpr double smallestCourtyard = 16;
/// In board units. Looking for more room than this would mean searching much of the maze for each hole.
constexpr double roomiestDrop = 8;

/// A ring, by distance along it.
class Circuit {
public:
    explicit Circuit(Ring ring) : ring_(std::move(ring)) {
        for (std::size_t at = 0; at < ring_.size(); ++at)
            along_.push_back(along_.back() + distance(ring_[at], ring_[(at + 1) % ring_.size()]));
    }

    Vec2 placeAt(double wanted) const {
        wanted = std::fmod(std::fmod(wanted, along_.back()) + along_.back(), along_.back());
        const std::size_t at = std::ranges::upper_bound(along_, wanted) - along_.begin() - 1;
        return glm::mix(ring_[at], ring_[(at + 1) % ring_.size()],
                        (wanted - along_[at]) / (along_[at + 1] - along_[at]));
    }

    /// A place that is clear, within a few strides either way.
    template <class IsClear>
    std::optional<Vec2> clearPlaceNear(double wanted, double stride, IsClear isClear) const {
        for (const double strides : {0.0, 1.0, -1.0, 2.0, -2.0, 0.5, -0.5, 1.5, -1.5})
            if (const Vec2 place = placeAt(wanted + strides * stride); isClear(place))
                return place;
        return std::nullopt;
    }

    /// Its four outermost corners, and more places between those that are far apart. Each is then moved this
    /// share of the way to the next.
    std::vector<double> stations(double share) const {
        std::vector<double> corners;
        for (const Vec2 outwards : {Vec2(1, 1), Vec2(-1, 1), Vec2(-1, -1), Vec2(1, -1)}) {
            const auto outermost =
                std::ranges::max_element(ring_, {}, [&](Vec2 point) { return dot(point, outwards); });
            corners.push_back(along_[outermost - ring_.begin()]);
        }
        std::ranges::sort(corners);
        corners.push_back(corners.front() + along_.back());

        std::vector<double> distances;
        for (std::size_t at = 0; at + 1 < corners.size(); ++at) {
            const double span = corners[at + 1] - corners[at];
            const int count = static_cast<int>(std::ceil(span / widestScrewSpacingMm));
            for (int station = 0; station < count; ++station)
                distances.push_back(corners[at] + span * (station + share) / count);
        }
        return distances;
    }

private:
    Ring ring_;
    std::vector<double> along_{0};
};

bool isNearAny(std::span<const Vec2> points, Vec2 place, double reach) {
    return std::ranges::any_of(points, [&](Vec2 point) { return distance(point, place) < reach; });
}

/// The nearest place that is this far from every wall, or else the point itself. It looks no further than
/// that, so no wall can stand between the two.
Vec2 roomyPlaceNear(const Level& level, CellId cell, Vec2 point, double needed) {
    constexpr int steps = 32;
    const Walls walls(level);
    for (int step = 0; step <= steps; ++step) {
        for (int turn = 0; turn < (step == 0 ? 1 : steps); ++turn) {
            const Vec2 place = point + portable::direction(2 * pi * turn / steps) * (needed * step / steps);
            if (walls.clearanceAt(cell, place, needed) > needed - 1e-9)
                return place;
        }
    }
    return point;
}

} // namespace

std::uint32_t roomCount(const Level& level) {
    const Vec2 span = glm::ceil(level.graph().bounds().size());
    return level.drawn ? static_cast<std::uint32_t>(span.x * span.y) : level.graph().cellCount();
}

Result<BoardPlan> BoardPlan::make(const Level& level, const BoardSize& size, double finestStepMm,
                                  double toleranceMm, Fittings fittings) {
    Box reach = level.graph().bounds().grown(level.drawn ? mostExtraWidth : 0);
    for (const Item& item : level.items) {
        reach.include(item.position - item.radius);
        reach.include(item.position + item.radius);
    }
    const Vec2 farthest = glm::max(glm::abs(reach.min), glm::abs(reach.max)) * size.mmPerUnit;
    const double reachMm = std::max(farthest.x, farthest.y) +
                           2 * (size.rimMm() + size.passageMm() + size.screwMm) + 10 +
                           (fittings.title.empty() ? 0 : widestNameplateMm);
    double stepMm = finestStepMm;
    while (reachMm / stepMm > latticeReach)
        stepMm *= 2;
    if (size.wallMm < 4 * stepMm)
        return fail("solid.thin-walls"_id,
                    "walls of {:.3g} mm are too thin for a file to hold, on a board that reaches {:.0f} mm "
                    "from the origin",
                    size.wallMm, reachMm);
    return BoardPlan(level, size, stepMm, toleranceMm, std::move(fittings));
}

BoardPlan::BoardPlan(const Level& level, const BoardSize& size, double stepMm, double toleranceMm,
                     Fittings fittings)
    : level_(&level), size_(size), stepMm_(stepMm), toleranceMm_(toleranceMm),
      fittings_(std::move(fittings)) {
    chooseSilhouette();
    if (fittings_.openEnds) {
        Rings inUnits = silhouette_;
        for (Ring& ring : inUnits)
            for (Vec2& point : ring)
                point /= size_.mmPerUnit;
        const double beyondMm = size_.rimMm() + size_.passageMm() / 4;
        channels_ = findChannels(level, inUnits, beyondMm / size_.mmPerUnit);
    }
    if (size_.screwMm > 0)
        placeScrews();
}

BoardPlan BoardPlan::framing(Rings outlinesMm) const {
    BoardPlan plan = *this;
    plan.silhouette_ = std::move(outlinesMm);
    if (plan.piecesAround(size_.wallMm / 2).size() > 1)
        plan.silhouette_ = {boxRing(boundsOf(plan.silhouette_))};
    plan.screws_.clear();
    if (size_.screwMm > 0)
        plan.placeScrews();
    return plan;
}

Rings BoardPlan::inMillimetres(Rings rings) const {
    for (Ring& ring : rings)
        for (Vec2& point : ring)
            point *= size_.mmPerUnit;
    return rings;
}

std::vector<Rings> BoardPlan::piecesAround(double distanceMm) const {
    const auto rule = [](const Terraces::Inside& inside) { return inside[0] ? 1 : 0; };
    return lay({offsetRings(silhouette_, -distanceMm, toleranceMm_)}, rule)->pieces();
}

/// The frame follows the maze's shape. A maze in several parts gets a rectangle to hold them together, and so
/// does an imported map of tiles, whose absent squares are its walls. A tray must have no bay for the marble
/// to stay in.
void BoardPlan::chooseSilhouette() {
    const CellGraph& graph = level_->graph();
    Rings outlines = level_->drawn ? smoothOutlineRings(*level_->drawn, toleranceMm_ / size_.mmPerUnit)
                                   : outlineRings(graph);
    std::erase_if(outlines, [](const Ring& ring) {
        return signedArea(ring) < 0 && signedArea(ring) > -smallestCourtyard;
    });
    silhouette_ = inMillimetres(std::move(outlines));
    if ((graph.grid() && !level_->recipe) || piecesAround(size_.wallMm / 2).size() > 1)
        silhouette_ = inMillimetres({boxRing(graph.bounds())});
    else if (fittings_.tray)
        silhouette_ = {hullOf(silhouette_)};
}

bool BoardPlan::isNearChannel(Vec2 place, double distanceMm) const {
    const CellGraph& graph = level_->graph();
    // Floors are stacked in one frame, so an open edge of any of them counts.
    const auto isBeside = [&](EdgeId brink) {
        const Segment line = graph.segment(brink);
        const Vec2 onItsFloor = place / size_.mmPerUnit + sheetOrigin(graph, floorAt(graph, line.middle()));
        return distanceBetween(line, onItsFloor) * size_.mmPerUnit <
               size_.wallMm / 2 + size_.frameMm / 2 + distanceMm / 2;
    };
    if (std::ranges::any_of(Walls(*level_).brinks(), isBeside))
        return true;
    return std::ranges::any_of(channels_.lines(), [&](const Segment& line) {
        return distanceBetween(line, place / size_.mmPerUnit) * size_.mmPerUnit <
               size_.passageMm() / 2 + distanceMm;
    });
}

/// Along the middle of the frame, and to one side of a channel.
void BoardPlan::placeScrews() {
    const Circuit circuit(piecesAround(size_.wallMm / 2 + size_.frameMm / 2).front().back());
    for (const double wanted : circuit.stations(0)) {
        std::optional<Vec2> place =
            circuit.clearPlaceNear(wanted, size_.passageMm() / 2 + size_.screwMm,
                                   [&](Vec2 at) { return !isNearChannel(at, size_.screwMm); });
        if (!place &&
            level_->graph().form() == BoardForm::floors) // A stack cannot spare it, and gives it a post.
            place = circuit.placeAt(wanted);
        if (place && !isNearAny(screws_, *place, 3 * size_.screwMm))
            screws_.push_back(*place);
    }
}

std::vector<Vec2> BoardPlan::sideMiddles(double insetMm) const {
    const Circuit circuit(piecesAround(size_.rimMm() - insetMm).front().back());
    std::vector<Vec2> places;
    const auto isClear = [&](Vec2 at) {
        return !isNearChannel(at, 2) && !isNearAny(screws_, at, 2 * size_.screwMm);
    };
    for (const double wanted : circuit.stations(0.5))
        places.push_back(
            circuit.clearPlaceNear(wanted, size_.passageMm() + 4, isClear).value_or(circuit.placeAt(wanted)));
    return places;
}

Ring BoardPlan::band(std::span<const Vec2> line, double halfWidthMm) const {
    Ring ring = bandRing(line, halfWidthMm, toleranceMm_);
    std::ranges::reverse(ring);
    return ring;
}

void BoardPlan::addCircle(Rings& rings, Vec2 centre, double radiusMm) const {
    if (radiusMm > 0)
        rings.push_back(circleRing(centre, radiusMm, toleranceMm_));
}

Rings BoardPlan::body(double growthMm) const {
    return offsetRings(silhouette_, -size_.rimMm() - growthMm, toleranceMm_);
}

Rings BoardPlan::interior() const {
    return offsetRings(silhouette_, size_.wallMm / 2, toleranceMm_);
}

Rings BoardPlan::corridors(double growthMm) const {
    if (level_->drawn) {
        const double tolerance = toleranceMm_ / size_.mmPerUnit;
        Rings rings = smoothOutlineRings(*level_->drawn, tolerance);
        std::ranges::move(
            wallBands(*level_->drawn, (size_.wallMm / 2 + growthMm) / size_.mmPerUnit, tolerance),
            std::back_inserter(rings));
        return inMillimetres(std::move(rings));
    }
    return offsetRings(inMillimetres(wallRings(Walls(*level_))), size_.wallMm / 2 + growthMm, toleranceMm_);
}

Rings BoardPlan::openings(double growthMm) const {
    Rings rings = brinkOpenings(*this, Walls(*level_).brinks(), growthMm);
    for (const Segment& line : channels_.lines()) {
        const Vec2 way = normalize(line.to - line.from);
        const double pastPlateMm = !fittings_.title.empty() && way.y < -0.3 ? widestNameplateMm : 0;
        rings.push_back(
            band(std::array{line.from * size_.mmPerUnit, line.to * size_.mmPerUnit + way * pastPlateMm},
                 size_.passageMm() / 2 - growthMm));
    }
    return rings;
}

Rings BoardPlan::bumpers(double growthMm) const {
    Rings rings;
    for (const Item& item : level_->items)
        if (traitsOf(item).isSolid && canBeMade(item))
            addCircle(rings, item.position * size_.mmPerUnit, item.radius * size_.mmPerUnit + growthMm);
    return rings;
}

/// In the game, a marble is lost as soon as its centre is over a hole. A real one would wedge between the rim
/// and a wall that stands too near, so its way out is moved towards the middle of the cell.
Vec2 BoardPlan::dropPlace(const Item& hole, CellId cell) const {
    constexpr int steps = 64;
    const double needed = (size_.passageMm() + size_.wallMm) / 2 / size_.mmPerUnit;
    if (cell == outside || needed > roomiestDrop)
        return hole.position;
    if (level_->drawn)
        return roomyPlaceNear(*level_, cell, hole.position, needed);
    for (int step = 0; step <= steps; ++step) {
        const Vec2 place = glm::mix(hole.position, level_->graph().anchor(cell), 1.0 * step / steps);
        if (Walls(*level_).clearanceAt(cell, place, needed) > needed - 1e-9)
            return place;
    }
    return level_->graph().anchor(cell);
}

Rings BoardPlan::holes(double growthMm) const {
    const std::vector<CellId> cells = itemCells(*level_);
    const double dropRadiusMm = size_.passageMm() / 2;
    Rings rings;
    for (std::size_t at = 0; at < cells.size(); ++at) {
        const Item& hole = level_->items[at];
        if (!traitsOf(hole).swallows)
            continue;
        const Vec2 centre = hole.position * size_.mmPerUnit;
        const Vec2 drop = dropPlace(hole, cells[at]) * size_.mmPerUnit;
        const double spareMm = hole.radius * size_.mmPerUnit - dropRadiusMm;
        if (spareMm > 0)
            addCircle(rings, centre, dropRadiusMm + spareMm - growthMm);
        if (distance(centre, drop) >= spareMm)
            addCircle(rings, drop, dropRadiusMm - growthMm);
    }
    return rings;
}

Rings BoardPlan::screwHoles(double diameterMm, double growthMm) const {
    Rings rings;
    for (const Vec2 screw : screws_)
        addCircle(rings, screw, diameterMm / 2 - growthMm);
    return rings;
}

Rings BoardPlan::lidOpening(double growthMm) const {
    Rings rings;
    if (anyItem(level_->items, &ItemTraits::swallows))
        addCircle(rings, startPlace(), size_.passageMm() / 2 - growthMm);
    return rings;
}

Rings BoardPlan::tidied(Rings region, Rings without) const {
    const auto rule = [](const Terraces::Inside& inside) { return inside[0] && !inside[1] ? 1 : 0; };
    return lay({std::move(region), std::move(without)}, rule)->rings();
}

Result<Terraces> BoardPlan::lay(const std::vector<Rings>& regions, const Terraces::LevelRule& rule,
                                Progress* progress) const {
    return Terraces::lay(regions, rule, stepMm_, progress);
}

} // namespace roulis
