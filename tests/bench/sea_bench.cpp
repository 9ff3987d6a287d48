// One tick an iteration at sea, and how many seeded sea levels the autopilot finishes.
#include "core/game/pilot/proof.h"
#include "core/game/world/crossing.h"
#include "core/game/world/scenarios.h"
#include "core/game/world/step.h"
#include "core/level/items/item_table.h"
#include "core/level/making/generate.h"
#include "core/level/making/scatter.h"
#include "core/math/portable.h"
#include "core/maze/tilings/tilings.h"

#include "core/game/pilot/crew/seamanship.h"
#include "core/game/pilot/proven_archipelago.h"
#include "core/game/world/open_sea/sea_systems.h"
#include <benchmark/benchmark.h>

namespace roulis::bench {
namespace {

Parameters atSea(double wind, std::uint64_t seed = 0) {
    return {.scene = Scene::sea, .windMetresPerSecond = wind, .seaSeed = seed};
}

void countRealTime(benchmark::State& state) {
    state.counters["times_real_time"] = {tickSeconds, benchmark::Counter::kIsIterationInvariantRate};
}

template <bool hopping>
void seaStep(benchmark::State& state) {
    Level level = generateLevel({.width = 32, .height = 32}, atSea(8)).value();
    level.start = CellId{32 * 16 + 16};
    if (hopping) {
        level.items = {makeItem(ItemKind::hop, level.graph().anchor(level.start))};
        level.items[0].seconds = 1e6;
    }
    World world(level, {.sandbox = true});
    std::vector<Input> inputs;
    for (int tick = 0; tick < 256; ++tick)
        inputs.push_back({quantiseTilt(portable::direction(tick * pi / 128) * 15.0, 15), hopping});
    for ([[maybe_unused]] const auto iteration : state)
        step(world, inputs[world.tick % inputs.size()]);
    countRealTime(state);
}

void regattaStep(benchmark::State& state) {
    const World start = crossingWorld(std::make_shared<Crossing>(generateLevel({}, atSea(8)).value()), 8);
    World voyage = start;
    std::vector<Input> inputs(voyage.seats());
    for ([[maybe_unused]] const auto iteration : state) {
        for (std::size_t seat = 0; seat < inputs.size(); ++seat)
            inputs[seat] = RaftUnderSail(voyage, seat).helmsman();
        step(voyage, inputs);
        if (voyage.isOver())
            voyage = start;
    }
    countRealTime(state);
}

/// Eight marbles, each at the helm of a raft, leave one jetty in a huddle and crowd round the next. The
/// inputs are worked out beforehand, so that only the simulation is timed.
void openSeaStep(benchmark::State& state) {
    World start = openSeaWorld(provenArchipelago(1), maxCrew);
    const Jetty& jetty = *start.sea.isles->islands[maxLighthouses].jetty;
    forEachSeat<Roamer>(start, [&](int seat, Roamer& roamer) {
        const int row = seat / 4;
        const Vec2 place =
            jetty.end + jetty.outwards() * (6.0 + 8 * row) + leftOf(jetty.outwards()) * (seat % 4 * 5 - 7.5);
        launchCrewedRaft(start, seat, {place, jetty.outwards()});
        roamer.body.pose.position = helmSeat(*raftCalledBy(start, seat));
    });
    World world = start;
    std::vector<CrewInputs> inputs(std::size_t{90} * ticksPerSecond);
    for (CrewInputs& tick : inputs) {
        for (std::size_t seat = 0; seat < maxCrew; ++seat)
            tick[seat] = steerForJetty(world, *raftCalledBy(world, seat), world.sea.isles->islands.front());
        step(world, tick);
    }
    for ([[maybe_unused]] const auto iteration : state) {
        if (world.tick == std::ssize(inputs))
            world = start;
        step(world, inputs[world.tick]);
    }
    countRealTime(state);
}

/// The tilings take turns, and every other round of them has items.
template <int wind>
void proveSeaLevels(benchmark::State& state) {
    std::uint64_t seed = 0;
    double finished = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const std::string tiling(tilings()[seed % tilings().size()].name);
        Level level = generateLevel({.tiling = tiling, .seed = seed}, atSea(wind, seed)).value();
        if (seed / tilings().size() % 2 == 1)
            scatterItems(level, {.seed = seed});
        finished += prove(level).isFinished() ? 1 : 0;
        ++seed;
    }
    state.counters["finished"] = finished;
}

BENCHMARK(seaStep<false>)->Name("sea/step");
BENCHMARK(seaStep<true>)->Name("sea/hopping");
BENCHMARK(regattaStep)->Name("sea/regatta");
BENCHMARK(openSeaStep)->Name("open-sea/step")->Iterations(std::int64_t{2} * 90 * ticksPerSecond);
BENCHMARK(proveSeaLevels<8>)->Name("autopilot/sea")->Iterations(192)->Unit(benchmark::kMillisecond);
BENCHMARK(proveSeaLevels<20>)->Name("autopilot/storm")->Iterations(64)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace roulis::bench
