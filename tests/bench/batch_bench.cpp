// One step of 1,024 different levels an iteration: as a learner takes it, and as nothing but its ticks.
#include "app/learning/batch.h"
#include "core/game/world/step.h"
#include "core/level/making/generate.h"
#include "core/math/portable.h"
#include "core/math/random.h"

#include <benchmark/benchmark.h>

#include <array>

namespace roulis::bench {
namespace {

constexpr std::size_t batchSize = 1024;
constexpr std::size_t scriptSteps = 64;
constexpr int ticksPerStep = 4;
constexpr std::size_t stepsPerFreshMaze = 100;
/// Enough for each marble to have been round its first few cells, whose lists of walls are then built.
constexpr std::size_t warmingSteps = 256;

std::vector<std::shared_ptr<const learning::Arena>> differentArenas() {
    std::vector<std::shared_ptr<const learning::Arena>> arenas;
    for (std::uint64_t seed = 0; seed < batchSize; ++seed)
        arenas.push_back(std::make_shared<const learning::Arena>(generateLevel({.seed = seed}).value()));
    return arenas;
}

/// For each step, a pair for each world. Each makes for a new steep slope twice a second.
std::vector<float> actionScript() {
    Random random(1);
    std::vector<float> actions(scriptSteps * batchSize * 2);
    for (std::size_t world = 0; world < batchSize; ++world) {
        Vec2 tilt{0};
        Vec2 wanted{0};
        for (std::size_t at = 0; at < scriptSteps; ++at) {
            if (at % 16 == 0)
                wanted = portable::direction(random.between(0, 2 * pi));
            tilt = glm::mix(tilt, wanted, 0.3);
            actions[(at * batchSize + world) * 2] = static_cast<float>(tilt.x);
            actions[(at * batchSize + world) * 2 + 1] = static_cast<float>(tilt.y);
        }
    }
    return actions;
}

template <class Step>
void runSteps(benchmark::State& state, Step stepAll) {
    std::size_t steps = 0;
    while (steps < warmingSteps)
        stepAll(steps++ % scriptSteps * batchSize);
    for ([[maybe_unused]] const auto iteration : state)
        stepAll(steps++ % scriptSteps * batchSize);
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(batchSize));
}

void bareTicks(benchmark::State& state) {
    std::vector<World> worlds;
    for (const auto& arena : differentArenas())
        worlds.emplace_back(arena->course());
    const double steepest = Parameters{}.maxTiltDegrees;
    const std::vector<float> actions = actionScript();
    std::vector<Input> inputs;
    for (std::size_t at = 0; at < actions.size(); at += 2)
        inputs.push_back({quantiseTilt(Vec2(actions[at], actions[at + 1]) * steepest, steepest)});
    runSteps(state, [&](std::size_t first) {
        for (std::size_t at = 0; at < batchSize; ++at) {
            if (worlds[at].isOver())
                worlds[at] = World(worlds[at].course);
            for (int tick = 0; tick < ticksPerStep; ++tick)
                step(worlds[at], inputs[first + at]);
        }
    });
}

void stepBatch(benchmark::State& state, std::size_t threads, const learning::Sensor& sensor, bool fresh) {
    const learning::Task task{
        .ticks = ticksPerStep, .maxSteps = fresh ? stepsPerFreshMaze : SIZE_MAX, .hasFreshMazes = fresh};
    learning::Batch batch(differentArenas(), task, true, threads);
    std::vector<learning::Restart> restarts;
    for (std::size_t at = 0; at < batchSize; ++at)
        restarts.push_back({at, at});
    if (!batch.restart(restarts))
        return state.SkipWithError("a level could not be made");
    const std::vector<float> actions = actionScript();
    std::vector<std::byte> observations(batchSize * sensor.bytes());
    std::array<float, batchSize> rewards{};
    std::array<bool, batchSize> terminated{};
    std::array<bool, batchSize> truncated{};
    runSteps(state, [&](std::size_t first) {
        if (!batch.step(std::span(actions).subspan(first * 2, batchSize * 2), sensor,
                        {observations, rewards, terminated, truncated}))
            state.SkipWithError("a step failed");
    });
}

template <std::size_t threads, bool fresh = false>
void batchState(benchmark::State& state) {
    stepBatch(state, threads, *learning::stateSensor(), fresh);
}

void batchRays(benchmark::State& state) {
    stepBatch(state, 1, *learning::raySensor(16, 4), false);
}

void batchPictures(benchmark::State& state) {
    stepBatch(state, 1, *learning::pictureSensor({}), false);
}

BENCHMARK(bareTicks)->Name("batch/bare-ticks")->Unit(benchmark::kMicrosecond);
BENCHMARK(batchState<1>)->Name("batch/state")->Unit(benchmark::kMicrosecond);
BENCHMARK(batchState<1, true>)->Name("batch/fresh-mazes")->Unit(benchmark::kMicrosecond);
BENCHMARK(batchRays)->Name("batch/rays")->Unit(benchmark::kMicrosecond);
BENCHMARK(batchPictures)->Name("batch/pictures")->Unit(benchmark::kMicrosecond);
BENCHMARK(batchState<1>)->Name("batch/1-thread")->Unit(benchmark::kMicrosecond)->UseRealTime();
BENCHMARK(batchState<2>)->Name("batch/2-threads")->Unit(benchmark::kMicrosecond)->UseRealTime();

} // namespace
} // namespace roulis::bench
