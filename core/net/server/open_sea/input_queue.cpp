#include "core/net/server/open_sea/input_queue.h"

#include <algorithm>
#include <utility>

namespace roulis {
namespace {

/// A missing input is taken to be the last one again. After this many, the player has let go.
constexpr int longestHoldAtSea = ticksPerSecond / 2;

} // namespace

void InputQueue::receive(const SeaInputs& message, std::int32_t tick) {
    clock_ = std::max(clock_.value_or(0), message.clock);
    std::int64_t due = message.firstTick;
    for (const Input& wish : message.run.inputs) {
        if (due >= tick + maxTicksAhead)
            break;
        const Input input = allowedAtSea(wish);
        if (due >= tick)
            waiting_[due % maxTicksAhead] = input;
        else if (due >= heardUntil_ && input.order != Order::none)
            lateOrder_ = input.order; // A key is pressed only once, so it is better obeyed late than never.
        heardUntil_ = std::max(heardUntil_, ++due);
    }
}

Input InputQueue::take(std::int32_t tick) {
    if (clock_)
        lag_ = std::max(lag_.value_or(INT32_MIN), tick - *clock_);
    if (const std::optional<Input> sent = std::exchange(waiting_[tick % maxTicksAhead], std::nullopt)) {
        held_ = *sent;
        ticksHeld_ = 0;
    } else if (++ticksHeld_ > longestHoldAtSea) {
        held_ = {};
    }
    Input input = held_;
    held_.order = Order::none;
    if (input.order == Order::none)
        input.order = std::exchange(lateOrder_, Order::none);
    return input;
}

std::optional<std::int32_t> InputQueue::takeLag() {
    return std::exchange(lag_, std::nullopt);
}

} // namespace roulis
