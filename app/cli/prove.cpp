#include "app/cli/commands.h"
#include "app/cli/level_input.h"
#include "app/cli/level_output.h"
#include "core/base/text.h"
#include "core/game/modes/pack.h"
#include "core/game/records/medals.h"
#include "core/game/records/replay_file.h"
#include <algorithm>

namespace roulis::cli {
namespace {

std::string describeVerdict(const Proof& proof) {
    constexpr std::array<std::string_view, 3> verdicts{"finished", "impossible", "unknown"};
    return fmt::format("{}: {}", verdicts[static_cast<std::size_t>(proof.verdict)], proof.message);
}

/// "all", or numbers that count the level's pearls from 1.
Result<std::vector<std::uint32_t>> parsePearls(std::string_view text, const Level& level) {
    const std::vector<std::uint32_t> all = pearlsOf(level);
    if (text == "all")
        return all;
    std::vector<std::uint32_t> chosen;
    for (const std::string_view word : split(text, ',')) {
        const std::uint64_t number = parseUnsigned(word).value_or(0);
        if (number < 1 || number > all.size())
            return fail("{} is neither \"all\" nor the number of a pearl: the level has {}", quote(word),
                        all.size());
        if (std::ranges::count(chosen, all[number - 1]) == 0)
            chosen.push_back(all[number - 1]);
    }
    return chosen;
}

Proof proveAsAsked(const Level& level, const Arguments& arguments) {
    const auto pearls =
        arguments.get("--pearls", [&](std::string_view text) { return parsePearls(text, level); });
    return proveWithPearls(level, pearls.value_or(std::vector<std::uint32_t>()));
}

ExitStatus provePack(const std::string& path, const Arguments& arguments) {
    if (arguments.has("--output"))
        throw Stop{ExitStatus::badUsage, "--output: a replay holds one level, and this is a pack"};
    withSettings({}, arguments);
    Pack pack = orFail(readInput(path, parsePack, packKind));
    std::size_t number = 0;
    std::size_t failures = 0;
    for (PackLevel& entry : pack.levels) {
        entry.level.parameters = withSettings(entry.level.parameters, arguments);
        const Proof proof = proveAsAsked(entry.level, arguments);
        fmt::print("{} {} {}\n", ++number, quote(entry.level.parameters.title), describeVerdict(proof));
        failures += proof.isFinished() ? 0 : 1;
    }
    if (failures > 0)
        throw Stop{ExitStatus::failed,
                   fmt::format("{}: {} of {} levels are not proven", path, failures, number)};
    return ExitStatus::done;
}

ExitStatus runProve(const Arguments& arguments) {
    const std::string& path = arguments.text("FILE");
    if (extensionOf(path) == packExtension)
        return provePack(path, arguments);
    const Level level = loadLevelFile(path, arguments);
    const Proof proof = proveAsAsked(level, arguments);
    if (!proof.isFinished())
        throw Stop{ExitStatus::failed, fmt::format("{}: {}", path, describeVerdict(proof))};

    if (arguments.has("--output"))
        writeOutput(arguments.text("--output"),
                    replayText(makeReplay(level, proof.inputs, {.autopilot = !proof.byDesigner})),
                    replayKind);
    const bool replayOnStdout = arguments.has("--output") && isStandardOutput(arguments.text("--output"));
    const MedalTimes medals = medalTimes(level, proof);
    fmt::print(replayOnStdout ? stderr : stdout, "{}\nmedals: gold {} s, silver {} s, bronze {} s\n",
               describeVerdict(proof), medals.gold, medals.silver, medals.bronze);
    return ExitStatus::done;
}

} // namespace

Command proveCommand() {
    const std::vector<Option> options{
        {"-o,--output", "RUN.replay", "Save the winning run"},
        {"--pearls", "WHICH", "Also take these pearls: all, or their numbers, such as 1,3"}};
    return {"prove", "Let the autopilot play a level, or each level of a pack",
            "prove maze.roulis -o run.replay", levelFileOptions() + options, runProve};
}

} // namespace roulis::cli
