// Tells whether the machine has been suspended, which on some drivers empties every texture that was drawn
// into.
#pragma once

#include <chrono>
#include <functional>

namespace roulis {

using WallClock = std::function<std::chrono::system_clock::time_point()>;

/// The wall clock runs through a sleep, and the steady clock does not. Setting the time looks the same.
class SleepWatch {
public:
    explicit SleepWatch(WallClock wallClock) : wallClock_(std::move(wallClock)), firstLead_(lead()) {}

    /// Since it was made.
    bool hasSlept() const { return std::chrono::abs(lead() - firstLead_) > std::chrono::seconds(2); }

private:
    std::chrono::nanoseconds lead() const {
        return wallClock_().time_since_epoch() - std::chrono::steady_clock::now().time_since_epoch();
    }

    WallClock wallClock_;
    std::chrono::nanoseconds firstLead_;
};

} // namespace roulis
