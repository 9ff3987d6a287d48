#include "core/game/pilot/excerpts.h"

#include "core/game/world/systems.h"

#include <algorithm>

namespace roulis {

Excerpts::Excerpts(World whole) : shelf_(std::move(whole)), tickOfItem_(shelf_.items.size(), shelf_.tick) {}

World Excerpts::take(std::span<const CellId> cells) {
    lent_ = itemsNear(*shelf_.course, cells);
    std::erase_if(lent_, [&](std::uint32_t item) { return !shelf_.items[item]; });
    for (const std::uint32_t item : lent_)
        catchUp(item);
    return excerptWorld(shelf_, lent_);
}

void Excerpts::giveBack(const World& excerpt) {
    shelf_.phase = excerpt.phase;
    shelf_.tick = excerpt.tick;
    shelf_.events = excerpt.events;
    for (const Entity entity :
         {excerpt.board, excerpt.marble, excerpt.raft}) // They have the same ids in both.
        if (entity)
            shelf_.copyComponents(entity, excerpt, entity);
    for (const std::uint32_t item : lent_) {
        shelf_.copyComponents(shelf_.items[item], excerpt, (*excerpt.excerptItems)[item]);
        tickOfItem_[item] = excerpt.tick;
    }
}

World Excerpts::whole() && {
    for (std::uint32_t item = 0; item < shelf_.items.size(); ++item)
        catchUp(item);
    return std::move(shelf_);
}

void Excerpts::catchUp(std::uint32_t item) {
    const std::int64_t missed = shelf_.tick - std::exchange(tickOfItem_[item], shelf_.tick);
    if (const Entity entity = shelf_.items[item]; shelf_.has<Patrol>(entity))
        skipPatrolAhead(shelf_.get<Patrol>(entity), shelf_.get<Transform>(entity), shelf_.level().items[item],
                        missed);
}

} // namespace roulis
