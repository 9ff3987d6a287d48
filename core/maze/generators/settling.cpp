#include "core/maze/generators/settling.h"

#include "core/maze/cut.h"
#include "core/maze/disjoint_sets.h"
#include "core/maze/weave.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

/// Kruskal's algorithm on the `first` doors, then the algorithm's own, and then the rest. Each cell that has
/// a link gets one door, since nothing may be reached through it.
void settleDoors(const CellGraph& graph, const EdgeSet& usable, std::vector<EdgeId> first,
                 std::span<const FloorLink> links, Carver& carver) {
    std::vector<EdgeId> others = usable.members();
    carver.random.shuffle(others);
    std::ranges::stable_partition(others, [&](EdgeId edge) { return carver.doors.contains(edge); });
    first.insert(first.end(), others.begin(), others.end());

    DisjointSets parts(graph.cellCount());
    EdgeSet kept(graph.edgeCount());
    CellSet ends(graph.cellCount());
    for (const FloorLink& link : links) {
        parts.join(index(link.upper), index(link.lower));
        ends.insert(link.upper);
        ends.insert(link.lower);
    }
    const auto keep = [&](EdgeId id) {
        const bool joins = parts.join(index(graph.edge(id).left), index(graph.edge(id).right));
        if (joins)
            kept.insert(id);
        return joins;
    };
    CellSet shut = ends;
    for (const EdgeId id : first) {
        const Edge& edge = graph.edge(id);
        const CellId end = ends.contains(edge.left) ? edge.left : edge.right;
        if (ends.contains(edge.left) != ends.contains(edge.right) && shut.contains(end) && keep(id))
            shut.erase(end);
    }
    for (const EdgeId id : first)
        if (!ends.contains(graph.edge(id).left) && !ends.contains(graph.edge(id).right))
            keep(id);
    for (const EdgeId changed : (kept ^ carver.doors).members())
        kept.contains(changed) ? carver.open(changed) : carver.close(changed);
}

/// Chooses the cells of the base at which lifts stand.
class LiftSites {
public:
    LiftSites(const CellGraph& floors, const EdgeSet& usable)
        : graph_(floors), usable_(usable), perFloor_(floors.sheets().base->cellCount()),
          taken_(floors.cellCount()) {}

    /// Between this floor and the one below. A `roomy` place is well away from the other lifts.
    std::optional<FloorLink> take(std::uint32_t floor, std::span<const CellId> order, bool roomy) {
        constexpr int mostTried = 64;
        int tried = 0;
        for (const CellId cell : order) {
            const CellId upper{floor * perFloor_ + index(cell)};
            const CellId lower{index(upper) - perFloor_};
            if (taken_.contains(upper) || taken_.contains(lower) ||
                (roomy && (isNearLift(upper, 2) || isNearLift(lower, 2))))
                continue;
            if (roomy && ++tried > mostTried)
                break;
            if (!canSpare(upper) || !canSpare(lower))
                continue;
            taken_.insert(upper);
            taken_.insert(lower);
            const Vec2 top = graph_.anchor(upper);
            return FloorLink{LinkKind::lift, upper, lower, top, top - Vec2(graph_.sheets().pitch, 0)};
        }
        return std::nullopt;
    }

private:
    bool isNearLift(CellId cell, int steps) const {
        return cell != outside &&
               (taken_.contains(cell) ||
                (steps > 0 && std::ranges::any_of(graph_.borders(cell), [&](Border border) {
                     return isNearLift(border.across, steps - 1);
                 })));
    }

    /// Whether all that is round the cell, lifts included, can still be reached without going through it.
    bool canSpare(CellId cell) const {
        std::vector<CellId> wanted;
        std::vector<CellId> open;
        for (const Border border : graph_.borders(cell)) {
            if (!usable_.contains(border.edge))
                continue;
            wanted.push_back(border.across);
            if (open.empty() && !taken_.contains(border.across))
                open.push_back(border.across);
        }
        CellSet seen(graph_.cellCount());
        seen.insert(cell);
        for (std::size_t next = 0; next < open.size() && !wanted.empty(); ++next) {
            const CellId here = open[next];
            std::erase(wanted, here);
            for (const Border border : graph_.borders(here)) {
                if (!taken_.contains(here) && usable_.contains(border.edge) &&
                    !seen.contains(border.across)) {
                    seen.insert(border.across);
                    open.push_back(border.across);
                }
            }
        }
        return !open.empty() && wanted.empty();
    }

    const CellGraph& graph_;
    const EdgeSet& usable_;
    std::uint32_t perFloor_;
    CellSet taken_;
};

} // namespace

void settleCrossings(const CellGraph& woven, const EdgeSet& usable, Carver& carver) {
    std::vector<EdgeId> doors = crossingDoors(woven);
    std::erase_if(doors, [&](EdgeId door) { return !usable.contains(door); });
    settleDoors(woven, usable, std::move(doors), {}, carver);
}

Result<std::vector<FloorLink>> settleLifts(const CellGraph& floors, const EdgeSet& usable, Carver& carver) {
    const CellGraph& base = *floors.sheets().base;
    const int liftsEach = std::clamp(static_cast<int>(std::sqrt(base.cellCount()) / 2.6), 1, 24);
    std::vector<CellId> order = allCells(base).members();
    LiftSites sites(floors, usable);
    std::vector<FloorLink> links;
    for (int round = 0; round < liftsEach; ++round) {
        for (int floor = 1; floor < floors.sheets().floors; ++floor) {
            carver.random.shuffle(order);
            std::optional<FloorLink> lift = sites.take(floor, order, true);
            if (!lift && round == 0 && !(lift = sites.take(floor, order, false)))
                return fail("sheets.small-floors"_id, "the floors are too small to have ways between them");
            if (lift)
                links.push_back(*lift);
        }
    }
    settleDoors(floors, usable, {}, links, carver);
    return links;
}

EdgeSet doorsClearOf(std::span<const FloorLink> links, const CellGraph& floors, EdgeSet doors) {
    for (const FloorLink& link : links)
        for (const CellId cell : {link.upper, link.lower})
            for (const Border border : floors.borders(cell))
                doors.erase(border.edge);
    return doors;
}

void dropAlong(Maze& maze, std::span<const CellId> route) {
    std::vector<FloorLink> links = maze.links();
    for (std::size_t at = 1; at < route.size(); ++at)
        if (maze.hasLink(route[at]))
            for (FloorLink& link : links)
                if (link.upper == route[at - 1] && link.lower == route[at])
                    link.kind = LinkKind::drop;
    maze.setLinks(std::move(links));
}

} // namespace roulis
