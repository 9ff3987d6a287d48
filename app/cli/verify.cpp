#include "app/cli/commands.h"
#include "app/cli/level_input.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/game/replay_file.h"
#include "core/level/level_hash.h"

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
                                   {"simulation_version", jsonNumber(simulationVersion)},
                                   {"marks", jsonArrayOf(markNames(replay.marks), jsonText)}},
                                  JsonLayout::indented));
}

void printText(const Replay& replay, const World& end) {
    const Level& level = replay.level;
    std::string marks;
    for (const std::string_view mark : markNames(replay.marks))
        marks += fmt::format("{}{}", marks.empty() ? "" : ", ", mark);
    fmt::print("run:   {} after {:.2f} s ({} ticks)\nlevel: {}, {} cells, hash {}\nmarks: {}\n",
               outcomeOf(end), end.seconds(), end.tick,
               level.parameters.title.empty() ? "untitled" : quote(level.parameters.title),
               level.graph().cellCount(), hashText(levelHash(level)), marks.empty() ? "none" : marks);
}

ExitStatus run(const Arguments& arguments) {
    const std::string& path = arguments.text("RUN.replay");
    const auto refuse = [&](const std::string& cause) {
        return Stop{ExitStatus::failed, path + ": " + cause};
    };
    const Replay replay = parseFile(path, parseReplay);
    const Result<World> end = verifyReplay(replay);
    if (!end)
        throw refuse(end.error().message);
    if (replay.cutShort)
        throw refuse(
            fmt::format("the file is cut short after tick {}; the viewer can play it that far", end->tick));
    if (arguments.has("--level"))
        if (const Level level = loadLevelFile(arguments.text("--level"), arguments); isStale(replay, level))
            throw refuse(fmt::format("the run is on level {}, but {} is level {}",
                                     hashText(levelHash(replay.level)), arguments.text("--level"),
                                     hashText(levelHash(level))));
    (arguments.has("--json") ? printJson : printText)(replay, *end);
    return ExitStatus::done;
}

} // namespace

Command verifyCommand() {
    return {"verify",
            "Simulate a replay again, and say what it holds",
            "verify run.replay --level maze.roulis",
            {{"RUN.replay", "", "A replay", Option::Use::required},
             {"--level", "FILE", "Fail unless the run is on this level"},
             {"--json", "", "Print JSON", Option::Use::flag}},
            run};
}

} // namespace roulis::cli
