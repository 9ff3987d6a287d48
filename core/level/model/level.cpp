#include "core/level/model/level.h"

#include "core/level/items/item_table.h"
#include "core/maze/routes.h"

#include <algorithm>

namespace roulis {

bool Level::isGoal(CellId cell) const {
    return std::ranges::binary_search(goals, cell);
}

bool hasLaunchers(const Level& level) {
    return std::ranges::any_of(level.items, [](const Item& item) { return traitsOf(item).lifts(); });
}

std::vector<CellId> doorRoute(const Level& level) {
    return shortestRoute(level.maze, level.start, level.goals);
}

} // namespace roulis
