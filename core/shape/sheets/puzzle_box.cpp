// A cylinder as a drum, and as a puzzle box: a cup with the maze cut round it, under a sleeve with a pin.
// Each is raised flat, with radii for heights, and then rolled up. The box's walls and its pin lean along the
// axis, so that both print upright with no supports. The relief leans with them, however steep it is.
#include "core/level/model/floor_relief.h"
#include "core/level/reach/way.h"
#include "core/shape/board_relief.h"
#include "core/shape/drawn_rings.h"
#include "core/shape/sheets/floor_details.h"
#include "core/shape/sheets/sheet_solids.h"
#include "core/shape/wall_lines.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace roulis {
namespace {

/// Along the axis, for each millimetre outwards.
constexpr double grooveLean = 1.05;
constexpr double fluteMm = 0.6;
constexpr double gripMm = 8;
/// How far the flat sides of a drum may be from the true circle.
constexpr double facetSagMm = 0.02;

/// The line from the cell's anchor to its side on the north rim, or on the south.
std::optional<std::vector<Vec2>> wayToRim(const CellGraph& graph, CellId cell, double upwards) {
    std::optional<std::vector<Vec2>> best;
    for (const Border border : graph.borders(cell)) {
        const Vec2 middle = graph.segment(border.edge, cell).middle();
        if (border.across == outside && (middle.y - graph.bounds().centre().y) * upwards > 0 &&
            (!best || (middle.y - best->back().y) * upwards > 0))
            best = {graph.anchor(cell), middle};
    }
    return best;
}

/// The drum unrolled. Its x runs once round from a cut, and its y runs up the axis.
class Strip {
public:
    /// `cutShare` moves the cut, as a share of a cell.
    Strip(const Level& level, const BoardSize& size, double upwards, double cutShare)
        : upwards_(upwards),
          radiusMm_(level.graph().sheets().pitch * size.mmPerUnit / (2 * std::numbers::pi)),
          facets_(4 *
                  static_cast<int>(std::ceil(std::numbers::pi / 4 *
                                             std::sqrt((radiusMm_ + size.wallHeightMm) / (2 * facetSagMm))))),
          stepMm_(
              latticeStepMm(size, 3 * length(level.graph().bounds().size()) * size.mmPerUnit + 4 * gripMm)),
          facetMm_(onLattice(2 * std::numbers::pi * radiusMm_ / facets_)),
          centreMm_(level.graph().bounds().centre().x * size.mmPerUnit), cutMm_(cutShare * size.mmPerUnit) {}

    double radiusMm() const { return radiusMm_; }
    double roundMm() const { return facets_ * facetMm_; }
    double onLattice(double length) const { return std::round(length / stepMm_) * stepMm_; }

    /// From millimetres of the plan.
    Vec2 place(Vec2 point) const {
        const double turns = ((point.x - centreMm_) * upwards_ + cutMm_) / (2 * std::numbers::pi * radiusMm_);
        return {onLattice((turns + 0.5) * roundMm()), onLattice(point.y * upwards_)};
    }

    /// The other way. The two sides of the cut give the very same point.
    Vec2 inPlan(Vec2 point) const {
        const double girthMm = 2 * std::numbers::pi * radiusMm_;
        const double aroundMm = (std::fmod(point.x, roundMm()) / roundMm() - 0.5) * girthMm - cutMm_;
        return {centreMm_ + std::remainder(aroundMm, girthMm) * upwards_, point.y * upwards_};
    }

    /// With the copies, a turn to either side, that reach in over the cut.
    Rings wrapped(Rings rings) const {
        Rings all;
        for (Ring& ring : rings) {
            for (Vec2& point : ring)
                point = place(point);
            const Box box = boundsOf({ring});
            for (const double shift : {-roundMm(), 0.0, roundMm()})
                if (box.max.x + shift > -1 && box.min.x + shift < roundMm() + 1)
                    all.push_back(shiftedRings({ring}, {shift, 0}).front());
        }
        return all;
    }

    Rings band(double bottom, double top) const { return {boxRing({{0, bottom}, {roundMm(), top}})}; }

    /// Ridges to grip, which follow the facets.
    double fluteAt(double x) const { return fluteMm * std::abs(std::remainder(x / facetMm_, 4.0)) / 2; }

    /// The first region is a band() that holds all else. `along` gives the height of each point at each
    /// radius.
    Result<FlooredSolid> roll(std::vector<Rings> regions, const Terraces::LevelRule& rule,
                              const Strata& strata,
                              const std::function<double(double y, double radius)>& along,
                              Progress* progress) const {
        const Box whole = boundsOf(regions.front());
        Rings& meridians = regions.emplace_back();
        for (int facet = 1; facet < facets_; ++facet)
            meridians.push_back({{facet * facetMm_, whole.min.y}, {facet * facetMm_, whole.max.y}});
        const Result<Terraces> terraces = Terraces::lay(regions, rule, stepMm_, progress);
        if (!terraces)
            return terraces.failure();
        FlooredSolid solid = raiseStrata(*terraces, strata);
        std::erase_if(solid.triangles, [&](const Solid::Triangle& triangle) {
            return std::ranges::all_of(triangle,
                                       [&](std::uint32_t corner) { return solid.vertices[corner].x == 0; }) ||
                   std::ranges::all_of(
                       triangle, [&](std::uint32_t corner) { return solid.vertices[corner].x == roundMm(); });
        });
        for (glm::vec3& vertex : solid.vertices) {
            const double facets = vertex.x / facetMm_;
            const int facet = static_cast<int>(facets);
            const Vec2 outwards = glm::mix(corner(facet), corner(facet + 1), facets - facet);
            vertex = Vec3(outwards * double{vertex.z}, along(vertex.y, vertex.z));
        }
        solid.weld();
        return solid;
    }

    /// Of a solid whose height is the strip's y less `baseMm`.
    Pose placeInSpace(double baseMm) const {
        const Pose upright{Vec3(0), {0.5, -0.5, -0.5, -0.5}};
        return (upwards_ > 0 ? upright : upright * halfTurn) * Pose{{0, 0, baseMm}};
    }

    static inline const Pose halfTurn{Vec3(0), {0, 1, 0, 0}};

private:
    Vec2 corner(int facet) const {
        const double angle =
            2 * std::numbers::pi * (1.0 * (facet % facets_) / facets_ - 0.5) - cutMm_ / radiusMm_;
        return {std::cos(angle), std::sin(angle)};
    }

    double upwards_;
    double radiusMm_;
    int facets_;
    double stepMm_;
    double facetMm_;
    double centreMm_;
    double cutMm_;
};

class PuzzleBox {
public:
    /// With no ends, it is only the drum.
    PuzzleBox(const Level& level, const SheetOrder& order, const std::optional<BoxEnds>& ends,
              double cutShare)
        : level_(level), size_(order.size), order_(order), ends_(ends), relief_(level),
          room_(roomForRelief(level, size_.mmPerUnit)),
          strip_(level, size_, ends ? ends->upwards : 1, cutShare),
          hollowMm_(radiusMm() - room_.belowMm - size_.floorMm),
          wallsMm_(radiusMm() + room_.aboveMm + size_.wallHeightMm),
          boreMm_(wallsMm_ + order.fitMm + facetSagMm), leanMm_(leanAt(wallsMm_)) {
        const double one = strip_.place(level.graph().bounds().min * size_.mmPerUnit).y;
        const double other = strip_.place(level.graph().bounds().max * size_.mmPerUnit).y;
        shoulderMm_ = strip_.onLattice(std::min(one, other) - size_.rimMm());
        bottomMm_ = strip_.onLattice(
            shoulderMm_ -
            (ends ? std::max(gripMm, 2 * size_.floorMm - leanAt(radiusMm() - room_.belowMm)) : 0));
        topMm_ = strip_.onLattice(std::max(one, other) + size_.rimMm());
    }

    Result<void> checkHollow() const {
        if (radiusMm() < 1.5 * size_.floorMm)
            return fail("solid.thin-drum"_id,
                        "a drum that is {:.3g} mm across is too thin to be hollow: use larger cells",
                        2 * radiusMm());
        if (hollowMm_ < size_.floorMm / 2)
            return fail("solid.deep-relief"_id,
                        "a drum that is {:.3g} mm across has no room for relief that is {:.3g} mm deep",
                        2 * radiusMm(), room_.belowMm);
        return {};
    }

    Result<Piece> drum() const {
        enum Region { whole, cells, standing, creases, exit, grip, base };
        enum Kind { nothing, inGroove, inWall, inGrip, inBase };
        enum Surface { axis, hollow, ground, top, outer };
        Rings outline = outlineRings(*level_.graph().sheets().base);
        for (Ring& ring : outline)
            for (Vec2& point : ring)
                point *= size_.mmPerUnit;
        // The two ends overlap, so that rounding leaves no film across the doors between them.
        Rings floor = offsetRings(outline, -size_.wallMm / 4, curveToleranceMm(size_));
        for (const EdgeId brink : Walls(level_).brinks())
            floor.push_back(ledgeBeyond(brink));
        std::vector<Rings> regions{strip_.band(bottomMm_, topMm_), strip_.wrapped(std::move(floor)),
                                   strip_.wrapped(standingRings(level_, size_)), reliefCreases()};
        if (ends_)
            regions.insert(regions.end(), {exitChannel(*ends_), strip_.band(bottomMm_, shoulderMm_),
                                           strip_.band(bottomMm_, bottomMm_ + size_.floorMm)});
        const auto kindOf = [](const Terraces::Inside& inside) -> int {
            if (!inside[whole] || inside[grip])
                return !inside[whole] ? nothing : inside[base] ? inBase : inGrip;
            return inside[exit] || (inside[cells] && !inside[standing]) ? inGroove : inWall;
        };
        regions.resize(base + 1);
        const auto radiusOf = [&](int surface, Vec2 at) {
            return surface == ground ? groundAt(at)
                                     : std::array{0.0, hollowMm_, 0.0, wallsMm_, outerAt(at.x)}[surface];
        };
        const auto along = [&](double y, double radius) {
            const bool leans = y > bottomMm_ && radius > hollowMm_ + size_.floorMm / 2;
            return y - bottomMm_ + (y == topMm_ ? leanMm_ : leans ? leanAt(std::min(radius, wallsMm_)) : 0);
        };
        Result<FlooredSolid> solid = strip_.roll(std::move(regions), kindOf,
                                                 {{0, slabsBetween(hollow, ground), slabsBetween(hollow, top),
                                                   slabsBetween(hollow, outer), slabsBetween(axis, outer)},
                                                  radiusOf,
                                                  {ground}},
                                                 along, order_.progress);
        if (!solid)
            return solid.failure();
        return Piece{"drum", std::move(*solid), strip_.placeInSpace(bottomMm_)};
    }

    /// It is made in its place with the pin at rest, and then stood on its closed end.
    Result<Piece> sleeve(const BoxEnds& ends) const {
        enum Region { whole, pin, end };
        enum Kind { nothing, inTube, inPin, inEnd };
        enum Surface { axis, tip, bore, outer };
        const double ajarMm = (ends.rest.y - ends.lowest) * ends.upwards * size_.mmPerUnit;
        const double mouthMm = shoulderMm_ + leanMm_ + ajarMm + order_.fitMm;
        const double ceilingMm = topMm_ + leanMm_ + ajarMm + 2 * order_.fitMm;
        const double endMm = strip_.onLattice(ceilingMm + size_.floorMm);
        const double tipMm = radiusMm() + room_.aboveMm + std::min(size_.clearanceMm, size_.wallHeightMm) / 2;
        const Vec2 root = ends.rest * size_.mmPerUnit + Vec2(0, ends.upwards * leanAt(boreMm_));
        const auto kindOf = [](const Terraces::Inside& inside) -> int {
            return !inside[whole] ? nothing : inside[end] ? inEnd : inside[pin] ? inPin : inTube;
        };
        const auto radiusOf = [&](int surface, Vec2 at) {
            return std::array{0.0, tipMm, boreMm_, outerAt(at.x)}[surface];
        };
        const auto along = [&](double y, double radius) {
            const bool isTip = radius > 0 && radius < (tipMm + boreMm_) / 2;
            return y - endMm - (isTip ? grooveLean * (boreMm_ - tipMm) : 0);
        };
        Result<FlooredSolid> solid = strip_.roll(
            {strip_.band(mouthMm, endMm),
             strip_.wrapped({circleRing(root, size_.ballMm / 2, curveToleranceMm(size_))}),
             strip_.band(ceilingMm, endMm)},
            kindOf,
            {{0, slabsBetween(bore, outer), slabsBetween(tip, outer), slabsBetween(axis, outer)}, radiusOf},
            along, order_.progress);
        if (!solid)
            return solid.failure();
        for (glm::vec3& vertex : solid->vertices)
            vertex = glm::vec3(vertex.x, -vertex.y, -vertex.z) + 0.0F; // Adding zero turns -0 into 0.
        return Piece{"sleeve", std::move(*solid), strip_.placeInSpace(endMm) * Strip::halfTurn};
    }

private:
    double radiusMm() const { return strip_.radiusMm(); }
    double leanAt(double radius) const { return ends_ ? grooveLean * (radius - radiusMm()) : 0; }
    double outerAt(double x) const { return boreMm_ + size_.floorMm + strip_.fluteAt(x); }

    /// The room was found from samples, and no crest between them may take the pin's clearance.
    double groundAt(Vec2 at) const {
        const double liftMm = relief_.at(strip_.inPlan(at) / size_.mmPerUnit).height * size_.mmPerUnit;
        return radiusMm() + std::clamp(liftMm, -room_.belowMm, room_.aboveMm);
    }

    /// They stop at the shoulder, since a corner within the cup's base would be rolled onto the axis.
    Rings reliefCreases() const {
        Rings squares = strip_.wrapped(reliefMesh(relief_, level_.graph().bounds(), size_.mmPerUnit, {}));
        for (Ring& square : squares)
            for (Vec2& corner : square)
                corner.y = std::clamp(corner.y, shoulderMm_, topMm_);
        return squares;
    }

    /// Where the frame is cut down to the floor, from an open edge to the end of a drum that is no box.
    Ring ledgeBeyond(EdgeId brink) const {
        const Segment line = level_.graph().segment(brink);
        const Vec2 way = normalize(line.to - line.from);
        const double endMm =
            line.middle().y > level_.graph().bounds().centre().y ? topMm_ + 1 : bottomMm_ - 1;
        Ring corners;
        // It runs a little on, so that two in a row leave no hair of frame between them.
        for (const Vec2 end : {line.from * size_.mmPerUnit - way * (size_.wallMm / 8),
                               line.to * size_.mmPerUnit + way * (size_.wallMm / 8)}) {
            const Vec2 beyond = end - leftOf(way) * size_.rimMm();
            corners.insert(corners.end(), {end, beyond, {end.x, endMm}, {beyond.x, endMm}});
        }
        return hullOf({corners});
    }

    Rings exitChannel(const BoxEnds& ends) const {
        std::vector<Vec2> line = ends.exit;
        for (Vec2& point : line)
            point *= size_.mmPerUnit;
        line.emplace_back(line.back().x, (topMm_ + size_.ballMm) * ends.upwards);
        Ring channel = bandRing(
            line, (size_.ballMm + leaningClearance * size_.clearanceMm) / 2 + 2 * curveToleranceMm(size_),
            curveToleranceMm(size_));
        std::ranges::reverse(channel);
        return strip_.wrapped({channel});
    }

    const Level& level_;
    BoardSize size_;
    SheetOrder order_;
    std::optional<BoxEnds> ends_;
    FloorRelief relief_;
    ReliefRoom room_;
    Strip strip_;
    double hollowMm_; ///< These three are radii.
    double wallsMm_;
    double boreMm_;
    double leanMm_;     ///< Of the walls' tops.
    double shoulderMm_; ///< These three are the strip's y: the top of the grip, and the drum's two ends.
    double bottomMm_;
    double topMm_;
};

Result<Pieces> piecesOfBox(const PuzzleBox& box, const std::optional<BoxEnds>& ends) {
    Result<Piece> drum = box.drum();
    if (!drum)
        return drum.failure();
    Pieces pieces{std::move(*drum)};
    if (ends) {
        Result<Piece> sleeve = box.sleeve(*ends);
        if (!sleeve)
            return sleeve.failure();
        pieces.push_back(std::move(*sleeve));
    }
    return pieces;
}

} // namespace

Result<BoxEnds> findBoxEnds(const Level& level) {
    const Way way = findBareWay(level);
    if (way.cells.empty())
        return fail("box.no-route"_id,
                    "the box could never be opened, since no route leads from the start to a goal");
    const CellGraph& graph = level.graph();
    for (const auto& [last, first] :
         {std::pair(way.cells.back(), way.cells.front()), {way.cells.front(), way.cells.back()}}) {
        for (const double upwards : {1.0, -1.0}) {
            std::optional<std::vector<Vec2>> exit = wayToRim(graph, last, upwards);
            if (!exit)
                continue;
            const double lowest =
                std::ranges::min(way.line, {}, [&](Vec2 point) { return point.y * upwards; }).y;
            return BoxEnds{std::move(*exit), upwards, graph.anchor(first), lowest};
        }
    }
    return fail("box.no-exit"_id, "the sleeve's pin needs a way out: put the goal on one rim of the "
                                  "cylinder, and the start on the other");
}

Result<Pieces> buildDrum(const Level& level, const SheetOrder& order) {
    std::optional<BoxEnds> ends;
    if (order.isToy) {
        const Result<BoxEnds> found = findBoxEnds(level);
        if (!found)
            return found.failure();
        ends = *found;
    }
    // The two sides of the cut match unless a corner falls just on it, and then another cut will do.
    Result<Pieces> pieces = Pieces();
    for (const double cutShare : {0.2137, 0.3719, 0.6421, 0.8263, 1.1093, 1.4327}) {
        const PuzzleBox box(level, order, ends, cutShare);
        if (const Result<void> hollow = box.checkHollow(); !hollow)
            return hollow.failure();
        pieces = piecesOfBox(box, ends);
        if (!pieces || std::ranges::all_of(
                           *pieces, [](const Piece& piece) { return checkSolid(piece.solid).has_value(); }))
            break;
    }
    return pieces;
}

} // namespace roulis
