#include "core/game/records/replay_player.h"

#include <algorithm>

namespace roulis {
namespace {

constexpr std::int64_t mostKeyframes = 128;

} // namespace

ReplayPlayer::ReplayPlayer(Replay replay)
    : replay_(std::move(replay)), world_(startOf(replay_)),
      ticksPerKeyframe_(std::max<std::int64_t>(ticksPerSecond * 5, lastTick() / mostKeyframes)),
      keyframes_{world_} {}

void ReplayPlayer::advance() {
    if (atEnd()) {
        world_.events.clear();
        return;
    }
    step(world_, replay_.inputs[tick()]);
    if (tick() == std::ssize(keyframes_) * ticksPerKeyframe_)
        keyframes_.push_back(world_);
}

void ReplayPlayer::seek(std::int64_t tick) {
    tick = std::clamp<std::int64_t>(tick, 0, lastTick());
    const World& keyframe = keyframes_[std::min(tick / ticksPerKeyframe_, std::ssize(keyframes_) - 1)];
    if (tick < world_.tick || keyframe.tick > world_.tick)
        world_ = keyframe;
    while (world_.tick < tick && !atEnd())
        advance();
}

} // namespace roulis
