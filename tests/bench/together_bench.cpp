// Eight players on the open sea, over seeded links with 100 ms of delay each way and 5% loss. An iteration is
// a second of play, for the server and all eight clients.
#include "tests/scenes/sea_network.h"

#include <benchmark/benchmark.h>

namespace roulis::bench {
namespace {

/// A bot holds each input for four ticks. A hand on a mouse or a stick changes it in every one.
template <bool unsteady>
void eightPlayers(benchmark::State& state) {
    scenes::SeaNetwork network;
    std::vector<scenes::SeaTerminal*> players;
    while (players.size() < maxCrew) {
        scenes::SeaTerminal& player = *players.emplace_back(&network.addBot("Bot", scenes::distantLink));
        if (!unsteady)
            continue;
        player.steer = [bot = player.steer, random = Random(players.size())](const World& world,
                                                                             std::size_t seat) mutable {
            Input input = bot(world, seat);
            const Vec2 tremor(random.between(-0.3, 0.3), random.between(-0.3, 0.3));
            input.tilt = quantiseTilt(input.tilt.degrees() + tremor, roamerTiltDegrees);
            return input;
        };
    }
    const scenes::SeaTerminal& last = *players.back();
    const std::size_t toJoin = last.bytesHeard;
    std::size_t busiest = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const std::size_t before = last.bytesHeard;
        network.run(ticksPerSecond);
        busiest = std::max(busiest, last.bytesHeard - before);
    }
    state.counters["bytes_per_second"] = {static_cast<double>(last.bytesHeard - toJoin),
                                          benchmark::Counter::kAvgIterations};
    state.counters["busiest_second"] = static_cast<double>(busiest);
    state.counters["bytes_to_join"] = static_cast<double>(toJoin);
}

BENCHMARK(eightPlayers<false>)->Name("together/bots")->Iterations(120)->Unit(benchmark::kMillisecond);
BENCHMARK(eightPlayers<true>)->Name("together/hands")->Iterations(120)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace roulis::bench
