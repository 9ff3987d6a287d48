#include "app/play/replays/ghost.h"

namespace roulis {
namespace {

constexpr Colour freshBlue{110, 200, 255};
constexpr Colour staleGrey{150, 140, 135};

} // namespace

Ghost::Ghost(Replay replay, const Level& played)
    : stale_(roulis::isStale(replay, played)), player_(std::move(replay)), previous_(pose()) {}

Pose Ghost::pose() const {
    return player_.world().get<Transform>(player_.world().marble).local;
}

void Ghost::keepUpWith(std::int64_t tick) {
    const bool nextTick = tick == player_.tick() + 1;
    if (!nextTick)
        player_.seek(tick);
    previous_ = pose();
    if (nextTick)
        player_.advance();
}

MarbleView Ghost::view(double share) const {
    return {.pose = blend(previous_, pose(), share), .ghost = stale_ ? staleGrey : freshBlue};
}

} // namespace roulis
