// Marbles that meet each other. They go through a tick together, earliest event first.
#pragma once

#include "core/physics/marble/rolling.h"

#include <span>

namespace roulis {

/// Up to this many, their pairs fit in one word. More may roll together, a little more slowly.
constexpr std::size_t maxMarblesInContact = 8;

/// A set of unordered pairs.
class MarblePairs {
public:
    bool has(std::size_t first, std::size_t second) const {
        const auto [low, high] = std::minmax(first, second);
        return high < maxMarblesInContact ? (bits_ & bit(low, high)) != 0
                                          : place(low, high) < others_.size() && others_[place(low, high)];
    }
    void set(std::size_t first, std::size_t second, bool member) {
        const auto [low, high] = std::minmax(first, second);
        if (high < maxMarblesInContact) {
            bits_ = member ? bits_ | bit(low, high) : bits_ & ~bit(low, high);
            return;
        }
        others_.resize(std::max(others_.size(), place(low, high) + 1));
        others_[place(low, high)] = member;
    }
    /// The pairs among the first eight.
    std::uint64_t bits() const { return bits_; }
    const std::vector<bool>& others() const { return others_; }

private:
    static std::uint64_t bit(std::size_t low, std::size_t high) {
        return std::uint64_t{1} << (low * maxMarblesInContact + high);
    }
    static std::size_t place(std::size_t low, std::size_t high) { return high * (high + 1) / 2 + low; }

    std::uint64_t bits_ = 0;
    std::vector<bool> others_;
};

struct MarbleImpact {
    std::size_t first;
    std::size_t second;
    Vec2 position; ///< Where they touch.
    double speed;  ///< Of their approach.
};

/// Takes the marbles to the end of their tick, and returns their rebounds. One that is not rolling is null.
/// Only `solid` pairs collide. A pair joins them once it is clear, and leaves them while either is not
/// rolling, so marbles that start or come back in one place pass through each other until they have parted.
std::vector<MarbleImpact> rollTogether(std::span<RollingBall* const> marbles, double radius,
                                       MarblePairs& solid);

} // namespace roulis
