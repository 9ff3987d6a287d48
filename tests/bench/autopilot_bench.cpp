// One level an iteration, taking the tilings in turn. The counters say how many the autopilot finishes.
#include "core/game/pilot/proof.h"
#include "core/level/making/generate.h"
#include "core/level/making/scatter.h"
#include "core/level/reach/way.h"
#include "core/maze/tilings/tilings.h"

#include <benchmark/benchmark.h>

#include <ctime>

namespace roulis::bench {
namespace {

template <int side, bool scattered>
void proveLevels(benchmark::State& state) {
    std::uint64_t seed = 0;
    double finished = 0;
    double slowestMs = 0;
    double leastMargin = infinity;
    for ([[maybe_unused]] const auto iteration : state) {
        const std::string tiling(tilings()[seed % tilings().size()].name);
        Level level = generateLevel({.tiling = tiling, .width = side, .height = side, .seed = seed}).value();
        if (scattered)
            scatterItems(level, {.seed = seed});
        ++seed;
        const std::clock_t start = std::clock();
        const Proof proof = prove(level);
        slowestMs = std::max(slowestMs, 1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        if (proof.isFinished()) {
            ++finished;
            leastMargin = std::min(leastMargin, timeLimitSeconds(level) / proof.seconds());
        }
    }
    state.counters["finished"] = finished;
    state.counters["slowest_ms"] = slowestMs;
    state.counters["least_limit_over_run"] = leastMargin;
}

/// One large maze, plain or with as many items as can be scattered.
template <int side, bool scattered>
void proveLargeLevel(benchmark::State& state) {
    Level level = generateLevel({.width = side, .height = side}).value();
    if (scattered)
        scatterItems(level, {0, 1, 1, 1, 1, 1, 1});
    for ([[maybe_unused]] const auto iteration : state)
        state.counters["finished"] = prove(level).isFinished() ? 1 : 0;
}

BENCHMARK(proveLargeLevel<158, false>)->Name("prove/158x158")->Unit(benchmark::kMillisecond);
BENCHMARK(proveLargeLevel<158, true>)->Name("prove/items/158x158")->Unit(benchmark::kMillisecond);
BENCHMARK(proveLargeLevel<500, false>)->Name("prove/500x500")->Unit(benchmark::kMillisecond);
BENCHMARK(proveLargeLevel<500, true>)->Name("prove/items/500x500")->Unit(benchmark::kMillisecond);
BENCHMARK(proveLevels<8, false>)->Name("autopilot/default")->Iterations(1000)->Unit(benchmark::kMillisecond);
BENCHMARK(proveLevels<8, true>)->Name("autopilot/items")->Iterations(1000)->Unit(benchmark::kMillisecond);
BENCHMARK(proveLevels<20, false>)->Name("autopilot/20x20")->Iterations(64)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace roulis::bench
