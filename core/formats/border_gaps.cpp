#include "core/formats/border_gaps.h"

#include "core/formats/drawing.h"
#include "core/level/reach/way.h"
#include "core/maze/sheets.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace roulis {
namespace {

/// Of the cell's borders on the outline, the one that is widest and that faces most nearly outwards.
std::optional<EdgeId> borderGap(const Level& level, CellId cell, const EdgeSet& taken) {
    const CellGraph& graph = level.graph();
    const Vec2 centre = graph.form() == BoardForm::floors ? graph.sheets().base->bounds().centre() +
                                                                sheetOrigin(graph, sheetOf(graph, cell))
                                                          : graph.bounds().centre();
    std::optional<EdgeId> best;
    double bestScore = -infinity;
    for (const Border border : graph.borders(cell)) {
        if (!isRim(graph, border.edge) || taken.contains(border.edge))
            continue;
        const Segment side = graph.segment(border.edge);
        if (isTileMap(level) && graph.bounds().grown(-0.25).overlaps({side.middle(), side.middle()}))
            continue;
        const double score = cross(side.middle() - centre, side.to - side.from);
        if (score > bestScore) {
            best = border.edge;
            bestScore = score;
        }
    }
    return best;
}

/// Where the outline is nearest to the point, if that is close by and no wall stands between. The gap
/// reaches as far as the next wall.
std::optional<Circle> gapBeside(const Level& level, Vec2 point) {
    constexpr double widestRoom = 3;
    const FreeBoard& board = *level.drawn;
    std::vector<WallCurve> inner;
    Vec2 nearest(infinity);
    for (const std::uint32_t number : board.curveBoxes.touching(Box{point, point}.grown(2 * widestRoom))) {
        const WallCurve& wall = board.curves[number];
        if (!wall.onOutline)
            inner.push_back(wall);
        else if (distanceTo(wall.curve, point) < distance(nearest, point))
            nearest = nearestOn(wall.curve, point);
    }
    const double away = distance(nearest, point);
    const auto standsBetween = [&](const WallCurve& wall) {
        return distanceTo(wall.curve, Segment{point, nearest}) < 1e-9;
    };
    if (away > std::max(0.9, 1.5 * clearanceAmong(inner, point, widestRoom / 1.5)) ||
        std::ranges::any_of(inner, standsBetween))
        return std::nullopt;
    double radius = std::max(0.5, away);
    for (const WallCurve& wall : inner)
        radius = std::min(radius, distanceTo(wall.curve, nearest));
    return radius < level.parameters.wallThickness ? std::nullopt : std::optional(Circle{nearest, radius});
}

void addBeyondGap(const WallCurve& wall, const Circle& gap, std::vector<WallCurve>& kept) {
    if (!wall.onOutline || distanceTo(wall.curve, gap.centre) >= gap.radius)
        return kept.push_back(wall);
    if (std::abs(wall.curve.bulge) > 1) { // Both of its ends may be in the gap.
        addBeyondGap({wall.curve.halves().first, wall.extra, true}, gap, kept);
        return addBeyondGap({wall.curve.halves().second, wall.extra, true}, gap, kept);
    }
    const Vec2 nearest = nearestOn(wall.curve, gap.centre);
    for (const Curve& whole : {wall.curve, wall.curve.reversed()}) {
        if (distance(whole.from, gap.centre) < gap.radius + curveTolerance)
            continue;
        const Curve inwards = whole.between(whole.from, nearest);
        double share = 0;
        for (int halvings = 1; halvings <= 30; ++halvings)
            if (const double next = share + 1.0 / (1 << halvings);
                distance(inwards.at(next), gap.centre) > gap.radius)
                share = next;
        kept.push_back({inwards.between(inwards.from, inwards.at(share)), wall.extra, true});
    }
}

} // namespace

bool isTileMap(const Level& level) {
    return level.graph().grid() && !level.recipe;
}

EdgeSet borderGaps(const Level& level) {
    EdgeSet gaps(level.graph().edgeCount());
    const auto open = [&](CellId cell) {
        if (const std::optional<EdgeId> gap = borderGap(level, cell, gaps))
            gaps.insert(*gap);
    };
    open(level.start);
    // A goal region gets one way out, where the solution ends if that is on the border.
    const std::vector<CellId> route = findBareWay(level).cells;
    const std::size_t entrances = gaps.count();
    if (!route.empty())
        open(route.back());
    for (std::size_t at = 0; at < level.goals.size() && gaps.count() == entrances; ++at)
        open(level.goals[at]);
    return gaps;
}

std::vector<WallCurve> curvesWithGaps(const Level& level) {
    std::vector<WallCurve> curves = Walls(level).curves();
    if (!level.sketch()->lattice)
        return curves;
    const auto open = [&](Vec2 end) {
        const std::optional<Circle> gap = gapBeside(level, end);
        if (gap)
            for (const WallCurve& wall : std::exchange(curves, {}))
                addBeyondGap(wall, *gap, curves);
        return gap.has_value();
    };
    open(startPoint(level));
    for (const Vec2 goal : goalPoints(level))
        if (open(goal))
            break;
    return curves;
}

Phrases endWarnings(bool isStartShut, bool isGoalShut) {
    Phrases warnings;
    if (isStartShut)
        warnings.push_back(
            say("ends.no-entrance"_id, "there is no entrance, since the start is not beside the outer wall"));
    if (isGoalShut)
        warnings.push_back(
            say("ends.no-exit"_id, "there is no exit, since no goal is beside the outer wall"));
    return warnings;
}

} // namespace roulis
