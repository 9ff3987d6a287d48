#include "core/level/reach/leaping_way.h"

#include "core/level/reach/item_map.h"
#include "core/level/reach/leaps.h"

#include <algorithm>

namespace roulis {
namespace {

constexpr std::size_t mostHopsTried = 4;

bool liesInThrow(const Item& obstacle, const Item& ramp, const Parameters& parameters) {
    const Vec2 ahead = rampDirection(ramp);
    const Segment flight{ramp.position, rampLanding(ramp, parameters) + ahead * driftInAir(ramp, parameters)};
    return dot(obstacle.position - ramp.position, ahead) > 0 &&
           distanceBetween(flight, obstacle.position) <
               ramp.radius + meetingDistance(obstacle, parameters.ballRadius);
}

/// Moves the obstacles that pass the test out of the level.
template <class Test>
void takeObstacles(Level& level, std::vector<Item>& taken, Test test) {
    std::erase_if(level.items, [&](const Item& item) {
        const bool goes = isObstacle(item) && test(item);
        if (goes)
            taken.push_back(item);
        return goes;
    });
}

bool reachesAHop(Level level, WayBudget& budget) {
    const std::vector<CellId> cells = itemCells(level);
    std::size_t tried = 0;
    for (std::size_t item = 0; item < cells.size() && tried < mostHopsTried; ++item) {
        if (!traitsOf(level.items[item]).letsHop || cells[item] == outside)
            continue;
        ++tried;
        level.goals = {cells[item]};
        if (const std::optional<Way> way = searchWay(level, budget); way && !way->cells.empty())
            return true;
    }
    return false;
}

bool crosses(const Way& way, const Item& obstacle, const Parameters& parameters) {
    const double reach = meetingDistance(obstacle, parameters.ballRadius);
    return std::ranges::adjacent_find(way.line, [&](Vec2 from, Vec2 to) {
               return distanceBetween({from, to}, obstacle.position) < reach;
           }) != way.line.end();
}

} // namespace

std::optional<Way> searchLeapingWay(const Level& level, WayBudget& budget) {
    const Parameters& parameters = level.parameters;
    Level cleared = level;
    std::vector<Item> leapt;
    for (const Item& ramp : level.items)
        if (traitsOf(ramp).throws && (budget.looksLeft -= std::ssize(cleared.items)) > 0)
            takeObstacles(cleared, leapt,
                          [&](const Item& obstacle) { return liesInThrow(obstacle, ramp, parameters); });
    if (reachesAHop(cleared, budget))
        takeObstacles(cleared, leapt, [](const Item& /*obstacle*/) { return true; });

    // Each that the line crosses is put back in turn, and stays if the line can go round it.
    std::optional<Way> way = searchWay(cleared, budget);
    while (way && (budget.looksLeft -= std::ssize(leapt) * std::ssize(way->line)) > 0) {
        const auto crossed = std::ranges::find_if(
            leapt, [&](const Item& obstacle) { return crosses(*way, obstacle, parameters); });
        if (crossed == leapt.end())
            break;
        cleared.items.push_back(*crossed);
        leapt.erase(crossed);
        if (std::optional<Way> round = searchWay(cleared, budget); round && !round->cells.empty())
            way = std::move(round);
        else
            cleared.items.pop_back();
    }
    return way;
}

} // namespace roulis
