// Real time, as ticks that fall due.
#pragma once

#include "core/level/model/input.h"

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

namespace roulis {

class Metronome {
public:
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, ticksPerSecond>>;

    /// Since the last call. As a rule it gives a second's worth at most, and takes a longer stall for a
    /// suspended machine.
    std::int64_t takeDue(std::int64_t most = ticksPerSecond) {
        const auto reached = std::chrono::floor<Ticks>(Clock::now() - start_);
        return std::min<std::int64_t>((reached - std::exchange(taken_, reached)).count(), most);
    }

    /// Of the way from the last tick that was taken to the next.
    double share() const { return std::min(1.0, (Clock::now() - start_ - taken_) / (Ticks(1) * 1.0)); }

    void sleepUntilDue(std::int64_t ticks = 1) const {
        std::this_thread::sleep_until(start_ + taken_ + Ticks(ticks));
    }

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point start_ = Clock::now();
    Ticks taken_{0};
};

} // namespace roulis
