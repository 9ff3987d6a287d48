#include "app/shell/benchmark_sea.h"

#include "app/play/open_sea/solo_sea.h"
#include "core/game/pilot/proven_archipelago.h"
#include "core/game/world/step.h"

namespace roulis {
namespace {

constexpr std::size_t benchmarkCrew = 4;
constexpr std::int64_t longestBenchmarkGame = std::int64_t{45} * 60 * ticksPerSecond;

class PilotedSea : public SoloSea {
public:
    explicit PilotedSea(World world) : SoloSea({std::move(world)}) {}

    void advance(std::chrono::nanoseconds elapsed, const InputSource& /*nextInput*/) override {
        SoloSea::advance(elapsed, [this](const World& now) { return pilot_.next(now); });
    }
    bool canPause() const override { return false; }

private:
    CrewBot pilot_{0};
};

bool isUnderSail(const World& world) {
    return isAtHelm(world, 0) && world.sea.isles->islandAt(roamerOf(world, 0)->position()) == nullptr;
}

struct StageStart {
    std::string_view name;
    bool (*isReached)(const World&);
};

constexpr std::array<StageStart, 5> stageStarts{{
    {"beach", [](const World&) { return true; }},
    {"sailing", isUnderSail},
    {"climb",
     [](const World& world) {
         return roamerOf(world, 0)->on == On::land && roamerOf(world, 0)->position().z > 6;
     }},
    {"maze", [](const World& world) { return countLit(world) >= 2 && roamerOf(world, 0)->on == On::maze; }},
    {"storm", [](const World& world) { return countLit(world) >= 4 && isUnderSail(world); }},
}};

} // namespace

std::vector<BenchmarkStage> benchmarkStages(std::uint64_t seed) {
    World world = openSeaWorld(provenArchipelago(seed), benchmarkCrew);
    std::vector<CrewBot> bots;
    while (bots.size() < benchmarkCrew)
        bots.emplace_back(bots.size());
    std::vector<BenchmarkStage> stages;
    while (stages.size() < stageStarts.size() && world.tick < longestBenchmarkGame) {
        if (const StageStart& next = stageStarts[stages.size()]; next.isReached(world))
            stages.push_back({next.name, std::make_shared<PilotedSea>(world)});
        std::array<Input, benchmarkCrew> inputs;
        for (std::size_t seat = 0; seat < benchmarkCrew; ++seat)
            inputs[seat] = bots[seat].next(world);
        step(world, inputs);
    }
    return stages;
}

} // namespace roulis
