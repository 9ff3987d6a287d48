#include "core/game/pilot/stranding_watch.h"

namespace roulis {

void StrandingWatch::follow(const World& world) {
    constexpr std::size_t squaresWithoutAStall = 600'000;
    if (world.course != course_) {
        plan_.reset();
        course_ = world.course;
        if (hasErrands(world.level()) && !anyItem(world.level().items, &ItemTraits::letsHop) &&
            !plan_.emplace(course_->items, PlanOptions{.maxSquares = squaresWithoutAStall}).leadsFromStart())
            plan_.reset();
    }
    const bool hasNoWay = plan_ && world.tick > 1 && isRolling(world, world.marble) && !isLoaded(world) &&
                          !velocityToRide(world) && adviseOnErrands(*plan_, world).field == nullptr;
    ticksWithNoWay_ = hasNoWay ? ticksWithNoWay_ + 1 : 0;
}

} // namespace roulis
