// Large things are built a part each frame, so that the window never stalls.
#pragma once

#include <chrono>
#include <utility>

namespace roulis {

/// The time that one frame may spend on building.
class BuildBudget {
public:
    explicit BuildBudget(std::chrono::milliseconds allowed)
        : end_(std::chrono::steady_clock::now() + allowed) {}

    /// Whether one more part may be built. The first always may, so that a slow machine still gets there.
    bool allowsMore() {
        refused_ = std::exchange(begun_, true) && std::chrono::steady_clock::now() > end_;
        return !refused_;
    }
    bool leftWorkUndone() const { return refused_; }

private:
    std::chrono::steady_clock::time_point end_;
    bool begun_ = false;
    bool refused_ = false;
};

} // namespace roulis
