#include "app/cli/commands.h"
#include "app/cli/level_input.h"
#include "app/cli/reading_options.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/formats/graph_cells.h"
#include "core/game/records/race_replay.h"
#include "core/game/records/replay_file.h"
#include "core/game/records/sea_replay.h"
#include "core/game/world/shown_time.h"
#include "core/level/model/level_hash.h"
#include <bit>

namespace roulis::cli {
namespace {

std::string_view outcomeOf(const World& end) {
    if (end.isOver())
        return end.phase == Phase::won ? "finished" : "out of time";
    return "not finished";
}

void printJson(const Replay& replay, const World& end) {
    fmt::print("{}\n", jsonObject({{"finished", end.phase == Phase::won ? "true" : "false"},
                                   {"ticks", std::to_string(end.tick)},
                                   {"seconds", jsonNumber(end.seconds())},
                                   {"hash", jsonText(hashText(hashWorld(end)))},
                                   {"title", jsonText(replay.level.parameters.title)},
                                   {"level_hash", jsonText(hashText(levelHash(replay.level)))},
                                   {"simulation_version", jsonNumber(replay.rulebook.version)},
                                   {"marks", jsonArrayOf(markNames(replay.marks), jsonText)}},
                                  JsonLayout::indented));
}

std::string describeLevel(const Level& level) {
    return fmt::format("{}, {} cells, hash {}",
                       level.parameters.title.empty() ? "untitled" : quote(level.parameters.title),
                       graphLevel(level).graph().cellCount(), hashText(levelHash(level)));
}

void printText(const Replay& replay, const World& end) {
    std::string marks;
    for (const std::string_view mark : markNames(replay.marks))
        marks += fmt::format("{}{}", marks.empty() ? "" : ", ", mark);
    fmt::print("run:   {} after {:.2f} s ({} ticks)\nlevel: {}\nmarks: {}\n", outcomeOf(end),
               shownSeconds(end.tick), end.tick, describeLevel(replay.level), marks.empty() ? "none" : marks);
}

void printRaceJson(const RaceReplay& replay, const Race& end) {
    const bool finished = end.finishTicks(finishingOrder(end).front()).has_value();
    fmt::print("{}\n", jsonObject({{"finished", finished ? "true" : "false"},
                                   {"ticks", std::to_string(end.tick())},
                                   {"seconds", jsonNumber(static_cast<double>(end.tick()) / ticksPerSecond)},
                                   {"hash", jsonText(hashText(end.hash()))},
                                   {"title", jsonText(replay.level.parameters.title)},
                                   {"level_hash", jsonText(hashText(levelHash(replay.level)))},
                                   {"simulation_version", jsonNumber(replay.rulebook.version)},
                                   {"marks", "[]"},
                                   {"kind", jsonText(raceKindName(replay.kind))},
                                   {"results", raceResultsJson(replay, end)}},
                                  JsonLayout::indented));
}

void printRaceText(const RaceReplay& replay, const Race& end) {
    fmt::print("race:  {}, over after {} ticks\nlevel: {}\n", raceKindName(replay.kind), end.tick(),
               describeLevel(replay.level));
    for (const std::size_t seat : finishingOrder(end)) {
        const RaceReplay::Racer& racer = replay.racers[seat];
        fmt::print("       {}{} {}\n", quote(racer.name), racer.isBot ? " (bot)" : "",
                   describeFinish(end.finishTicks(seat)));
    }
}

void printSeaJson(const SeaReplay& replay, const World& end) {
    fmt::print("{}\n", jsonObject({{"finished", end.isOver() ? "true" : "false"},
                                   {"ticks", std::to_string(end.tick)},
                                   {"seconds", jsonNumber(end.seconds())},
                                   {"hash", jsonText(hashText(hashWorld(end)))},
                                   {"kind", jsonText("open-sea")},
                                   {"seed", jsonText(std::to_string(replay.seed))},
                                   {"lit", std::to_string(countLit(end))},
                                   {"pearls", std::to_string(std::popcount(end.sea.pearlsTaken))}},
                                  JsonLayout::indented));
}

void printSeaText(const SeaReplay& replay, const World& end) {
    fmt::print("run:   {} after {:.2f} s ({} ticks)\nsea:   seed {}, {} of {} lighthouses lit, {} of {} "
               "pearls found\n",
               outcomeOf(end), shownSeconds(end.tick), end.tick, replay.seed, countLit(end), maxLighthouses,
               std::popcount(end.sea.pearlsTaken), end.sea.isles->pearls.size());
}

Stop refusal(const Arguments& arguments, std::string_view cause) {
    return {ExitStatus::failed, fmt::format("{}: {}", arguments.text("RUN.replay"), cause)};
}

template <class T>
T orRefuse(const Arguments& arguments, Result<T> result) {
    if (!result)
        throw refusal(arguments, result.error().message);
    return std::move(*result);
}

void checkLevelOption(const Arguments& arguments, const Level& played) {
    if (!arguments.has("--level"))
        return;
    const std::string& path = arguments.text("--level");
    if (const std::uint64_t hash = levelHash(loadLevelFile(path, arguments)); hash != levelHash(played))
        throw refusal(arguments, fmt::format("the run is on level {}, but {} is level {}",
                                             hashText(levelHash(played)), path, hashText(hash)));
}

ExitStatus runVerify(const Arguments& arguments) {
    const std::string& path = arguments.text("RUN.replay");
    const std::string text = orFail(asInput(path, readFile(path), replayKind));
    if (isSeaReplay(text)) {
        const SeaReplay replay = orRefuse(arguments, parseSeaReplay(text));
        if (arguments.has("--level"))
            throw refusal(arguments, "the run is on the open sea, and not on a level");
        (arguments.has("--json") ? printSeaJson : printSeaText)(replay,
                                                                orRefuse(arguments, verifySeaReplay(replay)));
        return ExitStatus::done;
    }
    if (isRaceReplay(text)) {
        const RaceReplay replay = orRefuse(arguments, parseRaceReplay(text));
        const Race end = orRefuse(arguments, verifyRace(replay));
        checkLevelOption(arguments, replay.level);
        (arguments.has("--json") ? printRaceJson : printRaceText)(replay, end);
        return ExitStatus::done;
    }
    const Replay replay = orRefuse(arguments, parseReplay(text));
    const World end = orRefuse(arguments, verifyReplay(replay));
    if (replay.cutShort)
        throw refusal(
            arguments,
            fmt::format("the file is cut short after tick {}; the viewer can play it that far", end.tick));
    checkLevelOption(arguments, replay.level);
    (arguments.has("--json") ? printJson : printText)(replay, end);
    return ExitStatus::done;
}

} // namespace

Command verifyCommand() {
    return {"verify", "Simulate a replay again, and say what it holds",
            "verify run.replay --level maze.roulis",
            std::vector<Option>{{"RUN.replay", "", "A replay, of a run, a race or a game on the open sea",
                                 Option::Use::required},
                                {"--level", "FILE", "Fail unless the run is on this level"},
                                {"--json", "", "Print JSON", Option::Use::flag}} +
                readingOptions(),
            runVerify};
}

} // namespace roulis::cli
