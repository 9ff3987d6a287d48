#include "core/level/reach/item_map.h"

#include "core/level/items/mechanisms.h"
#include "core/maze/cell_locator.h"
#include "core/maze/sheets.h"

#include <algorithm>

namespace roulis {
namespace {

/// Covers a centre that rounding has left just outside its cell.
constexpr double reachMargin = 1e-3;

/// An item acts across a seam only from a cell that comes this near to the marble's.
constexpr double reachOverSeams = 0.9;

std::vector<Box> reachBoxes(const Level& level) {
    std::vector<Box> boxes;
    for (const Item& item : level.items) {
        Box box;
        for (const Vec2 point : patrolLine(item))
            box.include(point);
        if (!item.shape.empty()) {
            const Box painted = boundsOf(item.shape, Closure::closed);
            box = {item.position + painted.min, item.position + painted.max};
        }
        boxes.push_back(box.grown(
            std::max(meetingDistance(item, level.parameters.ballRadius), extentOf(item)) + reachMargin));
    }
    return boxes;
}

} // namespace

std::vector<CellId> itemCells(const Level& level) {
    std::vector<CellId> cells;
    if (level.items.empty())
        return cells;
    const CellLocator locator(level.maze.sharedGraph());
    for (const Item& item : level.items)
        cells.push_back(item.onBridge ? locator.topCellAt(item.position) : locator.cellAt(item.position));
    return cells;
}

void dropStrayItems(Level& level) {
    const std::vector<CellId> cells = itemCells(level);
    std::vector<Item> kept;
    for (std::size_t at = 0; at < cells.size(); ++at)
        if (cells[at] != outside)
            kept.push_back(std::move(level.items[at]));
    level.items = std::move(kept);
}

ItemMap::ItemMap(const Level& level)
    : level_(level), cells_(itemCells(level)), reach_(reachBoxes(level)),
      hasPlatforms_(std::ranges::any_of(level.items, isPlatform)) {}

std::vector<std::uint32_t> ItemMap::near(CellId cell) const {
    std::vector<std::uint32_t> found = reach_.touching(cellBounds(level_.graph(), cell));
    std::erase_if(found, [&](std::uint32_t item) {
        return isAtOtherHeight(level_.graph(), cells_[item], cell) || !reaches(item, cell);
    });
    if (level_.graph().hasSeams() && !cells_.empty())
        addThoseBeyondSeams(cell, found);
    return found;
}

/// Only what is the same from every side is carried over: a hole, a bumper or a bonus.
void ItemMap::addThoseBeyondSeams(CellId cell, std::vector<std::uint32_t>& found) const {
    const Box own = cellBounds(level_.graph(), cell);
    for (const auto& [beyond, move] : cellsWithinReach(level_.maze, cell, reachOverSeams)) {
        if (move.isStill())
            continue;
        std::erase_if(found, [&, there = beyond](std::uint32_t item) { return cells_[item] == there; });
        for (const std::uint32_t number : reach_.touching(cellBounds(level_.graph(), beyond))) {
            const Item& item = level_.items[number];
            const Vec2 place = move(item.position);
            const double reach = meetingDistance(item, level_.parameters.ballRadius) + reachMargin;
            if (cells_[number] == beyond && (traitsOf(item).blocks() || traitsOf(item).isCollected) &&
                (isPatrolling(item) || own.grown(reach).overlaps({place, place})))
                found.push_back(number);
        }
    }
    std::ranges::sort(found);
}

PlanMove ItemMap::carryInto(CellId cell, std::uint32_t item) const {
    if (level_.graph().hasSeams() && cells_[item] != cell)
        for (const UnfoldedCell& near : cellsWithinReach(level_.maze, cell, reachOverSeams))
            if (near.cell == cells_[item])
                return near.move;
    return {};
}

std::vector<std::uint32_t> ItemMap::near(const Box& box) const {
    std::vector<std::uint32_t> found = reach_.touching(box);
    std::erase_if(found, [&](std::uint32_t item) {
        const ItemTraits& traits = traitsOf(level_.items[item]);
        return traits.bendsFloor || (traits.coversCell && level_.items[item].shape.empty());
    });
    return found;
}

std::vector<std::uint32_t> ItemMap::platformsOver(std::uint32_t item) const {
    const Item& hole = level_.items[item];
    if (!hasPlatforms_ || !traitsOf(hole).swallows)
        return {};
    std::vector<std::uint32_t> found = reach_.touching(Box{hole.position, hole.position}.grown(hole.radius));
    std::erase_if(found, [&](std::uint32_t number) {
        const Item& slider = level_.items[number];
        return !isPlatform(slider) || std::ranges::none_of(trackOf(slider), [&](const Segment& piece) {
            return distanceTo(Curve{piece.from, piece.to}, hole.position) < hole.radius + extentOf(slider);
        });
    });
    return found;
}

bool ItemMap::reaches(std::uint32_t item, CellId cell) const {
    const Item& placed = level_.items[item];
    if (traitsOf(placed).bendsFloor)
        return false;
    if (traitsOf(placed).isSolid || cells_[item] == cell || !placed.shape.empty())
        return true;
    if (traitsOf(placed).coversCell)
        return false;

    const double reach = meetingDistance(placed, level_.parameters.ballRadius) + reachMargin;
    if (level_.graph().hasSeams())
        return std::ranges::count(cellsWithinReach(level_.maze, cell, reach), cells_[item],
                                  &UnfoldedCell::cell) > 0;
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
