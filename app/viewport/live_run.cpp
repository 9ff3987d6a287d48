#include "app/viewport/live_run.h"

namespace roulis {
namespace {

constexpr std::int64_t wholeTick = 1'000'000'000;
constexpr std::chrono::nanoseconds longestStall = std::chrono::seconds(1);

} // namespace

std::int64_t TickClock::advance(std::chrono::nanoseconds elapsed, double speed) {
    owed_ +=
        std::llround(static_cast<double>(std::min(elapsed, longestStall).count()) * speed) * ticksPerSecond;
    return std::exchange(owed_, owed_ % wholeTick) / wholeTick;
}

double TickClock::share() const {
    return static_cast<double>(owed_) / wholeTick;
}

void LiveRun::advance(std::chrono::nanoseconds elapsed, const std::function<Input(const World&)>& inputFor,
                      const std::function<void(const World&)>& stepped) {
    for (std::int64_t due = clock_.advance(elapsed); due > 0; --due) {
        if (due == 1)
            previous_ = world_;
        if (world_.isOver())
            continue;
        step(world_, inputFor(world_));
        if (stepped)
            stepped(world_);
    }
}

} // namespace roulis
