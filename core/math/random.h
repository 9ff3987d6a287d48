// The one source of chance. The standard distributions differ between libraries; this does not.
#pragma once

#include <cstdint>
#include <utility>

namespace roulis {

/// Scrambles 64 bits, one to one (the SplitMix64 finaliser).
constexpr std::uint64_t mixBits(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

/// SplitMix64: one word of state, and every seed is a good one.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() { return mixBits(state_ += 0x9E3779B97F4A7C15); }

    /// Exactly uniform from 0 to bound - 1, by multiplying and rejecting the few uneven products.
    std::uint32_t below(std::uint32_t bound) {
        std::uint64_t product = (next() >> 32) * bound;
        if (static_cast<std::uint32_t>(product) < bound) {
            const std::uint32_t uneven = -bound % bound;
            while (static_cast<std::uint32_t>(product) < uneven)
                product = (next() >> 32) * bound;
        }
        return static_cast<std::uint32_t>(product >> 32);
    }

    /// Uniform in [0, 1).
    double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }
    double between(double least, double most) { return least + (most - least) * unit(); }

    template <class Range>
    auto pick(const Range& items) {
        return items.begin()[below(static_cast<std::uint32_t>(items.size()))];
    }

    template <class Range>
    void shuffle(Range& items) {
        for (auto left = static_cast<std::uint32_t>(items.size()); left > 1; --left)
            std::swap(items.begin()[left - 1], items.begin()[below(left)]);
    }

private:
    std::uint64_t state_;
};

} // namespace roulis
