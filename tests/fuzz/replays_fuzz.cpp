#include "core/game/records/race_replay.h"
#include "core/game/records/replay_file.h"
#include "core/game/records/sea_replay.h"
#include "core/game/records/sealed_lines.h"
#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace roulis;
    const std::string_view text = fuzzing::textOf(data, size);
    // Chance would never make a seal, so each line is also taken as a list of members, and sealed here.
    std::string sealed;
    std::uint64_t seal = 0;
    for (const std::string_view line : filledLines(text))
        sealed += sealedLine(seal, {{"", "0, " + std::string(line)}});
    for (const std::string_view file : {text, std::string_view(sealed)}) {
        const Result<Replay> replay = parseReplay(file);
        if (replay && replay->level.graph().cellCount() < 2000 && replay->inputs.size() < 1000)
            std::ignore = verifyReplay(*replay);
        const Result<RaceReplay> race = parseRaceReplay(file);
        if (race && race->level.graph().cellCount() < 2000 && race->hashes.size() < 8)
            std::ignore = verifyRace(*race);
        if (const Result<SeaReplay> voyage = parseSeaReplay(file); voyage && voyage->hashes.size() < 8)
            std::ignore = verifySeaReplay(*voyage);
    }
    return 0;
}
