#include "core/level/model/level.h"

#include <algorithm>

namespace roulis {

bool Level::isGoal(CellId cell) const {
    return std::ranges::binary_search(goals, cell);
}

bool hasLaunchers(const Level& level) {
    return std::ranges::any_of(level.items, isLauncher, &Item::kind);
}

} // namespace roulis
