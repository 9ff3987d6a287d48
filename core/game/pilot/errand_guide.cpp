#include "core/game/pilot/errand_guide.h"

#include <algorithm>

namespace roulis {

Advice adviseOnErrands(const ErrandPlan& plan, SeatView seat) {
    const Works* works = seat.works();
    const auto hasMet = [&seat, works](std::uint32_t item) {
        return traitsOf(seat.level().items[item]).isCollected
                   ? seat.hasTaken(item)
                   : works->parts[seat.course().machinery->partOfItem[item]].holdsMarble;
    };
    return plan.advise(
        {seat.ball().cell, seat.ball().position, works != nullptr ? works->wires.on() : 0, hasMet});
}

bool hasFetchedAll(const ErrandPlan& plan, SeatView seat) {
    return std::ranges::all_of(plan.pearls(), [&](std::uint32_t pearl) { return seat.hasTaken(pearl); });
}

std::optional<Vec2> velocityToRide(SeatView seat) {
    std::optional<Vec2> velocity;
    double nearest = 1;
    if (seat.works() == nullptr)
        return velocity;
    for (const Part& part : seat.works()->parts) {
        const Item& item = seat.level().items[part.item];
        const Vec2 offset = part.shown.position - seat.ball().position;
        if (isPlatform(item) && length(offset) - extentOf(item) < nearest) {
            nearest = length(offset) - extentOf(item);
            velocity = part.velocity + limitLength(offset * 2.5, 1.5);
        }
    }
    return velocity;
}

bool isLoaded(SeatView seat) {
    return seat.works() != nullptr && std::ranges::any_of(seat.works()->parts, [&](const Part& part) {
               return part.holdsMarble && traitsOf(seat.level().items[part.item]).catches;
           });
}

} // namespace roulis
