// One player's inputs on their way into the open sea. It gives one a tick, whenever and however they arrive.
#pragma once

#include "core/net/wire/sea_messages.h"

namespace roulis {

class InputQueue {
public:
    /// `tick` is the next to be played.
    void receive(const SeaInputs& message, std::int32_t tick);
    /// Call it once for each tick. It is always allowedAtSea().
    Input take(std::int32_t tick);
    /// The most by which a tick has led the player's clock, since the last call.
    std::optional<std::int32_t> takeLag();

private:
    std::array<std::optional<Input>, maxTicksAhead> waiting_; ///< By tick, round and round.
    Input held_;
    int ticksHeld_ = 0;
    std::int64_t heardUntil_ = 0;
    Order lateOrder_ = Order::none;
    std::optional<std::int32_t> clock_;
    std::optional<std::int32_t> lag_;
};

} // namespace roulis
