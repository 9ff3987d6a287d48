#include "core/game/pilot/detours.h"

#include "core/maze/routes.h"

#include <algorithm>

namespace roulis {

std::vector<std::uint32_t> bonusesWorthADetour(const ItemMap& items, double secondsPerDoor,
                                               std::size_t most) {
    const Level& level = items.level();
    const Distances fromStart = distancesFrom(level.maze, level.start);
    const Distances toGoal = distancesTo(level.maze, level.goals);
    std::vector<std::pair<std::int64_t, std::uint32_t>> worth;
    for (std::uint32_t item = 0; item < level.items.size(); ++item) {
        const CellId cell = items.cellOf(item);
        if (!traitsOf(level.items[item]).addsTime || cell == outside || fromStart[cell] == unreachable ||
            toGoal[cell] == unreachable)
            continue;
        const double detour = fromStart[cell] + toGoal[cell] - toGoal[level.start];
        if (detour * secondsPerDoor < level.items[item].amount)
            worth.emplace_back(std::int64_t{fromStart[cell]} - toGoal[cell], item);
    }
    std::ranges::sort(worth);
    std::vector<std::uint32_t> bonuses;
    for (const auto& [along, item] : std::span(worth).first(std::min(worth.size(), most)))
        bonuses.push_back(item);
    return bonuses;
}

} // namespace roulis
