// A World that keeps pace with real time. The ticks are the same however the frames fall.
#pragma once

#include "core/game/world/step.h"
#include "render/staging.h"

#include <chrono>
#include <functional>

namespace roulis {

/// Turns real time into whole ticks.
class TickClock {
public:
    /// How many fall due. A stall is caught up on, up to a second of it: a longer one is a suspended machine,
    /// not a slow frame.
    std::int64_t advance(std::chrono::nanoseconds elapsed, double speed = 1);
    /// Of the way to the next tick.
    double share() const;

private:
    std::int64_t owed_ = 0; ///< In billionths of a tick, which keeps the sum exact.
};

class LiveRun {
public:
    explicit LiveRun(World start) : world_(std::move(start)), previous_(world_) {}

    const World& world() const { return world_; }

    /// Plays every tick that falls due, asking for its input first and showing its outcome after.
    void advance(std::chrono::nanoseconds elapsed, const std::function<Input(const World&)>& inputFor,
                 const std::function<void(const World&)>& stepped = {});

    /// Fills in the level, the board and what is on it, blended between the last two ticks.
    void show(Frame& frame) const { showWorld(frame, previous_, world_, share()); }
    double share() const { return clock_.share(); }

private:
    World world_;
    World previous_;
    TickClock clock_;
};

} // namespace roulis
