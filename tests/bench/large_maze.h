// What Wilson's algorithm and its peer are measured on.
#pragma once

#include <benchmark/benchmark.h>

#include <cstdint>

namespace roulis::bench {

constexpr int largeSide = 1000;

/// A walk's length varies much from seed to seed, so each contender goes through whole cycles of the same
/// ones.
constexpr int seedsInCycle = 8;

template <class Carve>
void carveEachSeed(benchmark::State& state, Carve carve) {
    while (state.KeepRunningBatch(seedsInCycle))
        for (std::uint64_t seed = 0; seed < seedsInCycle; ++seed)
            carve(seed);
}

} // namespace roulis::bench
