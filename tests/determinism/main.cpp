// Fails unless this build gives the very bits that are on record: for the golden replays, and for what is
// generated from a code, a date, a proof or a regatta. `./run determinism` runs it under several compilers
// and flags.
#include "core/base/files.h"
#include "core/game/endless.h"
#include "core/game/replay_file.h"
#include "core/game/voyage.h"
#include "core/level/generate.h"
#include "core/level/level_hash.h"
#include "core/level/share_code.h"

namespace roulis {
namespace {

Result<std::uint64_t> replayEnd(std::string_view name) {
    const auto text = readFile(fmt::format("tests/determinism/replays/{}.replay", name));
    if (!text)
        return text.failure();
    const Result<Replay> replay = parseReplay(*text);
    if (!replay)
        return replay.failure();
    const Result<World> end = verifyReplay(*replay);
    if (!end)
        return end.failure();
    return hashWorld(*end);
}

Result<std::uint64_t> codeLevel(std::string_view code) {
    const Result<Level> level = levelFromCode(code);
    if (!level)
        return level.failure();
    return levelHash(*level);
}

/// The level, and the autopilot's run that sets its medals.
Result<std::uint64_t> dailyRun(std::string_view /*name*/) {
    const Result<ProvenLevel> daily = dailyLevel({2027, 1, 1});
    if (!daily)
        return daily.failure();
    return hashWorld(playThrough(std::make_shared<Course>(daily->level), daily->proof.inputs));
}

/// Seven helmsmen jostle for the mooring, while one raft is driven on to the island.
Result<std::uint64_t> regattaEnd(std::string_view /*name*/) {
    const Result<Level> level = generateLevel({}, {.windMetresPerSecond = 14, .seaSeed = 5});
    if (!level)
        return level.failure();
    Voyage voyage(std::make_shared<Crossing>(*level), 8);
    std::vector<Input> inputs(voyage.boats.size(), {.sail = fullHelm});
    const Vec2 island = voyage.crossing->anchorage.ocean.terrain.islandCentre();
    while (voyage.tick < 90 * ticksPerSecond) {
        const Raft& stray = voyage.boats[0].raft;
        inputs[0].rudder = cross(stray.heading(), island - stray.place()) > 0 ? -fullHelm : fullHelm;
        for (std::size_t seat = 1; seat < inputs.size(); ++seat)
            inputs[seat] = helmsman(voyage, seat);
        step(voyage, inputs);
    }
    if (voyage.boats[0].touchedTick < 0)
        return fail("no raft ran aground");
    return hashVoyage(voyage);
}

struct Golden {
    Result<std::uint64_t> (*compute)(std::string_view);
    std::string_view name;
    std::string_view hash;
};

constexpr std::array goldens{
    Golden{replayEnd, "every-item", "eb181e01869cb3b9"},
    Golden{replayEnd, "falls", "9d7052846f099d29"},
    Golden{replayEnd, "patrols", "034bc4604ed59fde"},
    Golden{replayEnd, "pinball", "91d1225ce02c6b45"},
    Golden{replayEnd, "sliding", "ddf8923878c79bd3"},
    Golden{replayEnd, "squall", "d3841b5ddad58386"},
    Golden{replayEnd, "overboard", "2da188c725f31c9c"},
    Golden{regattaEnd, "regatta", "85f04ffbca2f3801"},
    Golden{codeLevel, "54H3S-2X17B-C", "bcbf1ea0c9ab42e5"},
    Golden{codeLevel, "5M4N2-X1XR1-R7J5M-99C5B-YB", "d00977ea495013a0"},
    Golden{dailyRun, "daily", "a721ad3e231c1e40"},
};

} // namespace
} // namespace roulis

int main() {
    using namespace roulis;
    int status = 0;
    for (const Golden& golden : goldens) {
        const Result<std::uint64_t> hash = golden.compute(golden.name);
        const std::string found = hash ? hashText(*hash) : hash.error().message;
        if (found != golden.hash) {
            fmt::print("{}: expected {}, found {}\n", golden.name, golden.hash, found);
            status = 1;
        }
    }
    if (status == 0)
        fmt::print("{} hashes are as on record\n", goldens.size());
    return status;
}
