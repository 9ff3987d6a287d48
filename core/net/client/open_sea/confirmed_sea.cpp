#include "core/net/client/open_sea/confirmed_sea.h"

#include "core/game/world/step.h"

#include <algorithm>

namespace roulis {
namespace {

/// More than the server keeps. A client that is further behind gets a state instead.
constexpr std::size_t mostSeaTicksWaiting = 10 * ticksPerSecond;

} // namespace

void ConfirmedSea::restartFrom(World state) {
    world_ = std::move(state);
    hasParted_ = false;
    waiting_.erase(waiting_.begin(), waiting_.lower_bound(tick()));
}

Result<void> ConfirmedSea::add(const SeaTicks& ticks) {
    const auto isEven = [&](const SeaRun& run) {
        return run.inputs.size() == ticks.seats.front().inputs.size();
    };
    if (ticks.seats.size() != maxCrew || !std::ranges::all_of(ticks.seats, isEven) || ticks.firstTick < 0 ||
        ticks.firstTick > lastSeaTick)
        return fail("client.bad-ticks"_id, "its ticks do not fit the world");
    const auto count = static_cast<std::int32_t>(ticks.seats.front().inputs.size());
    for (std::int32_t at = std::max(tick() - ticks.firstTick, 0); at < count; ++at) {
        Played& played = waiting_[ticks.firstTick + at];
        for (std::size_t seat = 0; seat < maxCrew; ++seat)
            played.inputs[seat] = ticks.seats[seat].inputs[at];
        if (at == count - 1 && ticks.hash)
            played.hashAfter = ticks.hash;
    }
    while (waiting_.size() > mostSeaTicksWaiting)
        waiting_.erase(waiting_.begin());
    return {};
}

bool ConfirmedSea::playNext() {
    if (hasParted_ || waiting_.empty() || waiting_.begin()->first != tick())
        return false;
    const Played played = waiting_.extract(waiting_.begin()).mapped();
    lastInputs_ = played.inputs;
    step(world_, lastInputs_);
    hasParted_ = played.hashAfter && *played.hashAfter != static_cast<std::uint32_t>(hashWorld(world_));
    return true;
}

std::optional<std::int32_t> ConfirmedSea::endOfGap() const {
    if (waiting_.empty() || waiting_.begin()->first == tick())
        return std::nullopt;
    return waiting_.begin()->first;
}

} // namespace roulis
