#include "core/shape/sheets/floor_details.h"

#include "core/level/model/stroke_digits.h"
#include "core/maze/cell_locator.h"
#include "core/shape/board_relief.h"
#include "core/shape/drawn_rings.h"
#include "core/shape/lid_solid.h"
#include "core/shape/sheets/sheet_solids.h"
#include "core/shape/wall_lines.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace roulis {
namespace {

/// Two bridges that stand side by side share a rail, and would be one without it.
OpenEdges withSharedRailsKept(const Level& level) {
    const CellGraph& graph = level.graph();
    OpenEdges open = level.openEdges;
    OpenEdges seen;
    for (const EdgeId brink : Walls(level).brinks()) {
        const Vec2 middle = graph.segment(brink).middle();
        if (seen.has(middle))
            open = open.with(middle, false);
        else if (isDeck(graph, graph.edge(brink).left))
            seen = seen.with(middle, true);
    }
    return open;
}

} // namespace

Dimples::Dimples(const Level& level, const BoardSize& size, Vec2 originMm,
                 const std::function<bool(CellId)>& isHere)
    : relief_(level), originMm_(originMm), mmPerUnit_(size.mmPerUnit) {
    const auto add = [&](Vec2 place, double share, double slope) {
        const double radius = share * std::min(size.ballMm / 2, 0.3 * size.mmPerUnit);
        const Vec2 tip = place * size.mmPerUnit - originMm;
        // A little within the rim, so that rounding leaves the rim's corners level with the floor.
        cones_.push_back({tip, 0.98 * radius, std::min(radius * slope, size.floorMm / 2)});
        corners_.insert(corners_.end(), {circleRing(tip, radius, curveToleranceMm(size)), {tip}});
    };
    if (isHere(level.start))
        add(startPoint(level), 0.8, 0.07);
    const CellLocator locator(level.maze.sharedGraph());
    const std::vector<Vec2> goals = goalPoints(level);
    for (std::size_t at = 0; at < goals.size(); ++at)
        if (const CellId cell = level.drawn ? locator.cellAt(goals[at]) : level.goals[at];
            cell != outside && isHere(cell))
            add(goals[at], 1, 0.3);

    std::vector<Dent> dents;
    for (const Cone& cone : cones_)
        dents.push_back({cone.tip + originMm, cone.depth});
    const Box sheet = level.graph().sheets().base->bounds().grown(-0.01);
    const Box within{sheet.min + originMm / mmPerUnit_, sheet.max + originMm / mmPerUnit_};
    std::ranges::move(shiftedRings(reliefMesh(relief_, within, mmPerUnit_, dents), -originMm),
                      std::back_inserter(corners_));
}

double Dimples::liftAt(Vec2 point) const {
    return relief_.at((point + originMm_) / mmPerUnit_).height * mmPerUnit_;
}

double Dimples::depthAt(Vec2 point) const {
    double depth = 0;
    for (const Cone& cone : cones_)
        depth = std::max(depth, cone.depth * (1 - distance(point, cone.tip) / cone.radius));
    return depth - liftAt(point);
}

double curveToleranceMm(const BoardSize& size) {
    return size.mmPerUnit / 800;
}

double latticeStepMm(const BoardSize& size, double reachMm) {
    // The pieces are bent and moved afterwards, so a float must have digits to spare.
    return std::exp2(std::floor(std::log2(std::max(size.mmPerUnit / 4096, 32 * reachMm / latticeReach))));
}

Rings shiftedRings(Rings rings, Vec2 shift) {
    for (Ring& ring : rings)
        for (Vec2& point : ring)
            point += shift;
    return rings;
}

Rings standingRings(const Level& level, const BoardSize& size) {
    std::vector<Stretch> walls = Walls(level).all();
    if (level.graph().form() == BoardForm::cylinder)
        std::erase_if(walls,
                      [&](const Stretch& wall) { return wall.cell != level.graph().edge(wall.edge).left; });
    Rings rings;
    for (std::vector<Vec2>& line : wallStrokes(walls)) {
        for (Vec2& point : line)
            point *= size.mmPerUnit;
        rings.push_back(bandRing(line, size.wallMm / 2, curveToleranceMm(size)));
        std::ranges::reverse(rings.back());
    }
    for (const Item& item : level.items)
        if (canBeMade(item) && traitsOf(item).isSolid)
            rings.push_back(circleRing(item.position * size.mmPerUnit, item.radius * size.mmPerUnit,
                                       curveToleranceMm(size)));
    return rings;
}

Rings numberRings(int number, Vec2 centre, double heightMm, bool isUnderneath) {
    const FloorMark digits = digitsMark(std::to_string(number), Vec2(0), heightMm);
    Rings strokes;
    for (const Chain& chain : digits.chains) {
        std::vector<Vec2> line = flattened(chain, Closure::open, heightMm / 100);
        for (Vec2& point : line)
            point = centre + point * Vec2(isUnderneath ? -1 : 1, 1);
        strokes.push_back(bandRing(line, digits.width / 2, heightMm / 100));
        std::ranges::reverse(strokes.back());
    }
    return strokes;
}

Rings coverWindows(const Box& area, const BoardSize& size) {
    constexpr double ribMm = 0.9;
    const double acrossMm = size.ballMm / 2;
    return hexagonWindows(area, acrossMm, std::max(acrossMm + ribMm, size.mmPerUnit / 4));
}

Level withMadeItems(Level level, bool isToy) {
    const BoardForm form = level.graph().form();
    const CellLocator locator(level.maze.sharedGraph());
    std::erase_if(level.items, [&](const Item& item) {
        if (!canBeMade(item))
            return false;
        if (form == BoardForm::weave)
            return bridgeAt(level.graph(), locator.cellAt(item.position)) != nullptr;
        return !traitsOf(item).isSolid || (isToy && form == BoardForm::cylinder);
    });
    if (form == BoardForm::weave)
        level.openEdges = withSharedRailsKept(level);
    else if (form == BoardForm::cylinder && isToy)
        level.openEdges = {};
    return level;
}

} // namespace roulis
