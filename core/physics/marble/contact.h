// Marbles that meet each other. They go through a tick together, earliest event first.
#pragma once

#include "core/physics/marble/rolling.h"

#include <span>

namespace roulis {

constexpr std::size_t maxMarblesInContact = 8;

/// A set of unordered pairs.
class MarblePairs {
public:
    bool has(std::size_t first, std::size_t second) const { return (bits_ & bit(first, second)) != 0; }
    void set(std::size_t first, std::size_t second, bool member) {
        bits_ = member ? bits_ | bit(first, second) : bits_ & ~bit(first, second);
    }
    std::uint64_t bits() const { return bits_; }

private:
    static std::uint64_t bit(std::size_t first, std::size_t second) {
        return std::uint64_t{1} << (std::min(first, second) * maxMarblesInContact + std::max(first, second));
    }

    std::uint64_t bits_ = 0;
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
