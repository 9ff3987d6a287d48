#include "app/viewport/live_run.h"

namespace roulis {
namespace {

constexpr std::int64_t wholeTick = 1'000'000'000;
constexpr std::chrono::nanoseconds longestStall = std::chrono::seconds(1);

} // namespace

void LiveRun::advance(std::chrono::nanoseconds elapsed, const std::function<Input(const World&)>& inputFor,
                      const std::function<void(const World&)>& stepped) {
    owed_ += std::min(elapsed, longestStall).count() * ticksPerSecond;
    while (owed_ >= wholeTick) {
        owed_ -= wholeTick;
        if (owed_ < wholeTick)
            previous_ = world_;
        if (world_.isOver())
            continue;
        step(world_, inputFor(world_));
        if (stepped)
            stepped(world_);
    }
}

void LiveRun::show(Frame& frame) const {
    const double share = static_cast<double>(owed_) / wholeTick;
    const auto poseOf = [&](Entity entity) {
        return blend(previous_.get<Transform>(entity).local, world_.get<Transform>(entity).local, share);
    };
    frame.level = {world_.course, &world_.level()};
    frame.board = poseOf(world_.board);
    frame.marbles = {{poseOf(world_.marble)}};
}

} // namespace roulis
