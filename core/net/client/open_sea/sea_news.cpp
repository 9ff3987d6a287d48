#include "core/net/client/open_sea/sea_news.h"

#include <algorithm>
#include <utility>

namespace roulis {
namespace {

/// A correction moves an event by less than this, and two hops are further apart.
constexpr int sameEventTicks = 29;
constexpr std::size_t mostEventsUntaken = 1024;

/// A knock is worth hearing only as it is seen, so the player's own are never told late.
bool isKnock(const Event& event) {
    return event.kind == Event::Kind::bounced || event.kind == Event::Kind::landed;
}

bool mustBeCertain(const Event& event) {
    return event.kind == Event::Kind::lit || event.kind == Event::Kind::won;
}

} // namespace

std::vector<SeaNews::Foreseen>::iterator SeaNews::findForeseen(const Event& event, std::int64_t tick) {
    return std::ranges::find_if(foreseen_, [&](const Foreseen& one) {
        return one.event.kind == event.kind && one.event.item == event.item &&
               std::abs(one.tick - tick) <= sameEventTicks;
    });
}

void SeaNews::tell(const Event& event) {
    if (untaken_.size() < mostEventsUntaken || mustBeCertain(event))
        untaken_.push_back(event);
}

void SeaNews::foresee(const World& world) {
    for (const Event& event : world.events) {
        if (event.seat != seat_ || mustBeCertain(event) || findForeseen(event, world.tick) != foreseen_.end())
            continue;
        tell(event);
        if (!isKnock(event))
            foreseen_.push_back({event, world.tick});
    }
}

void SeaNews::confirm(const World& world) {
    for (const Event& event : world.events) {
        const bool isOwn = event.seat == seat_;
        if (const auto told = isOwn ? findForeseen(event, world.tick) : foreseen_.end();
            told != foreseen_.end())
            foreseen_.erase(told);
        else if (!isOwn || !isKnock(event))
            tell(event);
    }
    std::erase_if(foreseen_, [&](const Foreseen& one) { return one.tick + sameEventTicks < world.tick; });
}

void SeaNews::skip(const World& from, const World& to) {
    for (std::uint32_t light = 0; light < to.sea.isles->lighthouseCount; ++light)
        if (to.sea.isLit(light) && !from.sea.isLit(light))
            tell({Event::Kind::lit, to.sea.isles->islands[light].lighthouse->brazier, 0, light, seat_});
    if (to.isOver() && !from.isOver())
        tell({.kind = Event::Kind::won, .seat = seat_});
}

std::vector<Event> SeaNews::take() {
    return std::exchange(untaken_, {});
}

} // namespace roulis
