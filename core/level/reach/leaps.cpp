#include "core/level/reach/leaps.h"

#include "core/level/items/item_table.h"
#include "core/level/model/walls.h"
#include "core/level/reach/fit.h"
#include "core/level/reach/item_map.h"
#include "core/math/portable.h"
#include "core/maze/routes.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

std::vector<CellId> launcherCells(const Level& level) {
    const std::vector<CellId> cells = itemCells(level);
    std::vector<CellId> found;
    for (std::size_t item = 0; item < cells.size(); ++item)
        if (const ItemTraits& traits = traitsOf(level.items[item]);
            (traits.lifts() || traits.teleports) && cells[item] != outside)
            found.push_back(cells[item]);
    const Walls walls(level);
    for (const EdgeId brink : walls.brinks())
        if (!isRim(level.graph(), brink)) // From a bridge, the marble lands on the board again.
            found.push_back(level.graph().edge(brink).left);
    return found;
}

bool isPassable(const Level& level, EdgeId edge, Rulebook rulebook) {
    return level.maze.isOpen(edge) &&
           (isWideDoor(level, edge) ||
            (rulebook.fitIsExact() ? marbleMayCross(level, edge) : marbleCrosses(level, edge)));
}

} // namespace

bool canLeaveFloor(const Level& level) {
    if (!hasFlight(level) && !anyItem(level.items, &ItemTraits::teleports))
        return false;
    const Distances distances = distancesFrom(level.maze, level.start);
    return std::ranges::any_of(launcherCells(level),
                               [&](CellId cell) { return distances[cell] != unreachable; });
}

CellSet cellsThatLeadOn(const Level& level, Rulebook rulebook) {
    std::vector<CellId> open = launcherCells(level);
    open.push_back(level.start);
    open.insert(open.end(), level.goals.begin(), level.goals.end());
    for (const FloorLink& link : level.maze.links())
        open.insert(open.end(), {link.upper, link.kind == LinkKind::lift ? link.lower : link.upper});
    CellSet reached(level.graph().cellCount());
    for (const CellId cell : open)
        reached.insert(cell);
    while (!open.empty()) {
        const CellId cell = open.back();
        open.pop_back();
        for (const Border border : level.graph().borders(cell)) {
            if (border.across != outside && !reached.contains(border.across) &&
                isPassable(level, border.edge, rulebook)) {
                reached.insert(border.across);
                open.push_back(border.across);
            }
        }
    }
    return reached;
}

double launchSpeed(const Item& launcher, const Parameters& parameters) {
    return std::sqrt(2 * parameters.gravity * launcher.amount);
}

Vec2 rampLanding(const Item& ramp, const Parameters& parameters) {
    const double seconds = 2 * launchSpeed(ramp, parameters) / std::max(parameters.gravity, 1e-9);
    return ramp.position + rampDirection(ramp) * (std::min(ramp.speed, parameters.maxSpeed) * seconds -
                                                  (traitsOf(ramp).catches ? 0 : ramp.radius));
}

double driftInAir(const Item& ramp, const Parameters& parameters) {
    if (traitsOf(ramp).catches)
        return 0;
    // The flight lasts 2v / (g cos a), with g sin a pulling sideways, and v squared is 2gh.
    const Vec2 slope = portable::direction(parameters.maxTiltDegrees * radiansPerDegree);
    return 4 * ramp.amount * slope.y / (slope.x * slope.x);
}

} // namespace roulis
