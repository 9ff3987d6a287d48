#include "core/net/client/playback.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

/// Enough in hand to ride out a lost snapshot and some jitter.
constexpr double delayTicks = 3 * ticksPerSnapshot;
/// From further behind, it cuts to the present.
constexpr double mostTicksBehind = 2 * ticksPerSecond;

} // namespace

void Playback::advance(double ticks, const ConfirmedRace& confirmed,
                       const std::function<void(const Race&)>& stepped) {
    const auto newest = static_cast<double>(confirmed.race().tick());
    if (newest - shownTick_ > mostTicksBehind) {
        previous_ = race_ = confirmed.race();
        shownTick_ = newest;
    }
    const double surplus = newest - shownTick_ - ticks - delayTicks;
    shownTick_ = std::min(newest, shownTick_ + ticks * std::clamp(1 + surplus / 48, 0.7, 2.0));
    const auto wanted = static_cast<std::int64_t>(std::ceil(shownTick_));
    while (race_.tick() < wanted) {
        if (race_.tick() + 1 == wanted)
            previous_ = race_;
        race_.step(confirmed.inputsAt(race_.tick()));
        if (stepped)
            stepped(race_);
    }
}

} // namespace roulis
