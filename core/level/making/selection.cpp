#include "core/level/making/selection.h"

#include "core/level/items/item_table.h"
#include "core/level/model/sketched_level.h"

#include <algorithm>
#include <iterator>

namespace roulis {
namespace {

template <class Combine>
Selection combinedSelection(const Selection& one, const Selection& other, Combine combine) {
    Selection both;
    combine(one.edges, other.edges, std::back_inserter(both.edges));
    combine(one.walls, other.walls, std::back_inserter(both.walls));
    combine(one.items, other.items, std::back_inserter(both.items));
    combine(one.marks, other.marks, std::back_inserter(both.marks));
    return both;
}

template <class Holds>
Selection selectWhere(const Level& level, Holds holds) {
    const auto holdsCurve = [&](const Curve& curve) {
        return holds(curve.from) && holds(curve.to) && holds(curve.middle());
    };
    const Sketch sketch = sketchOf(level);
    Selection found;
    if (sketch.lattice)
        for (const EdgeId edge : sketch.lattice->graph().edges())
            if (!sketch.lattice->isOpen(edge) && !sketch.lattice->graph().edge(edge).onOutline() &&
                holdsCurve(sketch.curveOf(edge)))
                found.edges.push_back(edge);
    for (std::size_t at = 0; at < sketch.walls.size(); ++at)
        if (std::ranges::all_of(curvesOf(sketch.walls[at].chain, Closure::open), holdsCurve))
            found.walls.push_back(at);
    for (std::size_t at = 0; at < level.items.size(); ++at)
        if (holds(level.items[at].position))
            found.items.push_back(at);
    const auto holdsChain = [&](const Chain& chain) { return std::ranges::all_of(chain, holds, &Knot::at); };
    for (std::size_t at = 0; at < level.marks.size(); ++at)
        if (std::ranges::all_of(level.marks[at].chains, holdsChain))
            found.marks.push_back(at);
    return found;
}

double gapToOpenChain(const Chain& chain, const Segment& sight) {
    double least = infinity;
    for (const Curve& curve : curvesOf(chain, Closure::open))
        least = std::min(least, distanceTo(curve, sight));
    return least;
}

Selection standingItemAt(const Level& level, const Probe& probe) {
    Selection found;
    double least = infinity;
    for (std::size_t at = 0; at < level.items.size(); ++at) {
        const Item& item = level.items[at];
        const double away = distance(item.position, probe.sight.from);
        if (!traitsOf(item).coversCell && away < std::min(least, std::max(item.radius, probe.reach))) {
            least = away;
            found.items = {at};
        }
    }
    return found;
}

Selection wallAtProbe(const Level& level, const Probe& probe) {
    const Sketch* sketch = level.sketch();
    Selection found;
    double least = level.parameters.wallThickness / 2 + probe.reach / 2;
    for (std::size_t at = 0; sketch != nullptr && at < sketch->walls.size(); ++at) {
        const FreeWall& wall = sketch->walls[at];
        if (const double away = gapToOpenChain(wall.chain, probe.sight) - wall.extra; away < least) {
            least = away;
            found.walls = {at};
        }
    }
    if (!probe.edge || (sketch != nullptr && !sketch->lattice))
        return found;
    const Maze& lattice = sketch != nullptr ? *sketch->lattice : level.maze;
    const Segment chord = lattice.graph().segment(*probe.edge);
    const Curve curve = sketch != nullptr ? sketch->curveOf(*probe.edge) : Curve{chord.from, chord.to};
    if (!lattice.isOpen(*probe.edge) && distanceTo(curve, probe.sight) < least)
        return {.edges = {*probe.edge}};
    return found;
}

/// Letters are hard to hit, so the box around them counts.
bool isOnFloorMark(const FloorMark& mark, Vec2 point, double reach) {
    Box box;
    for (const Chain& chain : mark.chains) {
        if (mark.closure() == Closure::open && gapToOpenChain(chain, {point, point}) < mark.width / 2 + reach)
            return true;
        for (const Knot& knot : chain)
            box.include(knot.at);
    }
    return mark.closure() == Closure::closed && box.overlaps({point, point});
}

Selection floorThingAt(const Level& level, const Probe& probe) {
    const Vec2 point = probe.sight.from;
    for (std::size_t at = level.marks.size(); at-- > 0;)
        if (isOnFloorMark(level.marks[at], point, probe.reach))
            return {.marks = {at}};
    for (std::size_t at = level.items.size(); at-- > 0;) {
        const Item& item = level.items[at];
        if (traitsOf(item).coversCell && (item.shape.empty() ? distance(item.position, point) < 0.5
                                                             : encloses(item.shape, point - item.position)))
            return {.items = {at}};
    }
    return {};
}

} // namespace

Selection inEither(const Selection& one, const Selection& other) {
    return combinedSelection(one, other, [](const auto& a, const auto& b, auto out) {
        std::set_union(a.begin(), a.end(), b.begin(), b.end(), out);
    });
}

Selection inJustOne(const Selection& one, const Selection& other) {
    return combinedSelection(one, other, [](const auto& a, const auto& b, auto out) {
        std::set_symmetric_difference(a.begin(), a.end(), b.begin(), b.end(), out);
    });
}

Selection selectEverything(const Level& level) {
    return selectWhere(level, [](Vec2 /*point*/) { return true; });
}

Selection selectWithin(const Level& level, const Chain& region) {
    const Box box = boundsOf(region, Closure::closed);
    return selectWhere(level,
                       [&](Vec2 point) { return box.overlaps({point, point}) && encloses(region, point); });
}

Selection selectAt(const Level& level, const Probe& probe) {
    for (const auto look : {standingItemAt, wallAtProbe, floorThingAt})
        if (Selection found = look(level, probe); found.size() > 0)
            return found;
    return {};
}

} // namespace roulis
