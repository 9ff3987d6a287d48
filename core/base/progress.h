// How long work tells another thread how far it has got, and learns that it is no longer wanted.
#pragma once

#include "core/base/result.h"

#include <atomic>

namespace roulis {

class Progress {
public:
    /// For the worker: records the share done, from 0 to 1. Returns false once the work should stop.
    [[nodiscard]] bool report(double share) {
        share_.store(share, std::memory_order_relaxed);
        return !isCancelled();
    }

    void cancel() { cancelled_.store(true, std::memory_order_relaxed); }
    bool isCancelled() const { return cancelled_.load(std::memory_order_relaxed); }
    double share() const { return share_.load(std::memory_order_relaxed); }

private:
    std::atomic<double> share_ = 0;
    std::atomic<bool> cancelled_ = false;
};

/// Functions take a `Progress*` that may be null, and return cancelled() when this says false.
[[nodiscard]] inline bool keepGoing(Progress* progress, double share) {
    return progress == nullptr || progress->report(share);
}

inline tl::unexpected<Error> cancelled() {
    return fail("work.cancelled"_id, "cancelled");
}

} // namespace roulis
