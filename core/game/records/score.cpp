#include "core/game/records/score.h"

#include "core/game/world/step.h"
#include "core/level/items/item_table.h"
#include <algorithm>

namespace roulis {

std::set<std::uint32_t> pearlsTaken(SeatView seat) {
    std::set<std::uint32_t> taken;
    for (const std::uint32_t item : pearlsOf(seat.level()))
        if (seat.hasTaken(item))
            taken.insert(item);
    return taken;
}

int lastHoleNumber(const Level& level) {
    return level.items.empty() ? 0 : std::ranges::max_element(level.items, {}, &Item::number)->number;
}

int numberInReach(SeatView seat) {
    constexpr double beyondRim = 1;
    if (seat.phase() == Phase::won)
        return lastHoleNumber(seat.level());
    const Ball& ball = seat.ball();
    const std::vector<Item>& items = seat.level().items;
    int highest = 0;
    for (std::uint32_t at = 0; at < items.size(); ++at) {
        const Item& hole = items[at];
        if (hole.number > highest && distance(hole.position, ball.position) < hole.radius + beyondRim &&
            std::ranges::count(
                cellsAlong(seat.level().maze, ball.cell, {ball.position, hole.position + 1e-12}),
                seat.course().items.cellOf(at)) > 0)
            highest = hole.number;
    }
    return highest;
}

int scoreOf(std::shared_ptr<const Course> course, std::span<const Input> inputs) {
    World world(std::move(course));
    int score = 0;
    for (std::size_t tick = 0; tick < inputs.size() && !world.isOver(); ++tick) {
        step(world, inputs[tick]);
        score = std::max(score, numberInReach(world));
    }
    return score;
}

} // namespace roulis
