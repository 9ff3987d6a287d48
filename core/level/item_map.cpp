#include "core/level/item_map.h"

#include "core/level/item_table.h"

#include <algorithm>

namespace roulis {
namespace {

/// Covers a centre that rounding has left just outside its cell.
constexpr double reachMargin = 1e-3;

} // namespace

bool isPatrolling(const Item& item) {
    return item.kind == ItemKind::bumper && item.speed > 0 &&
           std::ranges::any_of(item.patrol, [](Vec2 offset) { return offset != Vec2(0); });
}

bool isObstacle(const Item& item) {
    return item.kind == ItemKind::hole || (item.kind == ItemKind::bumper && !isPatrolling(item));
}

double meetingDistance(const Item& item, double ballRadius) {
    return item.kind == ItemKind::hole || item.kind == ItemKind::ramp ? item.radius
                                                                      : item.radius + ballRadius;
}

double distanceToItem(const Item& item, Vec2 point) {
    const Vec2 relative = point - item.position;
    double nearest = length(relative);
    if (!isPatrolling(item))
        return nearest;
    Vec2 from{0};
    for (const Vec2 to : item.patrol) {
        if (to != from)
            nearest = std::min(nearest, distanceBetween({from, to}, relative));
        from = to;
    }
    return nearest;
}

ItemMap::ItemMap(const Level& level) : level_(level), cells_(itemCells(level)) {
    for (const Item& item : level.items) {
        Box box;
        for (const Vec2 point : patrolLine(item))
            box.include(point);
        reach_.push_back(box.grown(meetingDistance(item, level.parameters.ballRadius) + reachMargin));
    }
}

std::vector<std::uint32_t> ItemMap::near(CellId cell) const {
    Box box;
    for (const Border border : level_.graph().borders(cell))
        box.include(level_.graph().vertex(level_.graph().corner(cell, border)));
    std::vector<std::uint32_t> found;
    for (std::uint32_t item = 0; item < reach_.size(); ++item)
        if (reach_[item].overlaps(box) && reaches(item, cell))
            found.push_back(item);
    return found;
}

bool ItemMap::reaches(std::uint32_t item, CellId cell) const {
    const Item& placed = level_.items[item];
    if (placed.kind == ItemKind::bumper || cells_[item] == cell)
        return true;
    if (isSurface(placed.kind))
        return false;

    const double reach = meetingDistance(placed, level_.parameters.ballRadius) + reachMargin;
    std::vector<CellId> reached{cell};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Border border : level_.graph().borders(reached[next])) {
            if (!level_.maze.isOpen(border.edge) || std::ranges::count(reached, border.across) > 0 ||
                distanceBetween(level_.graph().segment(border.edge), placed.position) > reach)
                continue;
            if (border.across == cells_[item])
                return true;
            reached.push_back(border.across);
        }
    }
    return false;
}

} // namespace roulis
