#include "app/cli/commands.h"
#include "app/cli/level_output.h"
#include "core/base/text.h"
#include "core/game/pilot/crew/crew_bot.h"
#include "core/game/pilot/proven_archipelago.h"
#include "core/game/records/sea_replay.h"
#include "core/game/world/step.h"

#include <filesystem>

namespace roulis::cli {
namespace {

constexpr std::int64_t longestExploration = std::int64_t{45} * 60 * ticksPerSecond;
constexpr int ticksPerTraceRow = 12;

struct Report {
    Event::Kind kind;
    std::string_view name;
    std::string_view item = {}; ///< What the event's item is called, if it has one.
};

constexpr std::array reports{
    Report{Event::Kind::raftLaunched, "launched"},
    Report{Event::Kind::boarded, "boarded", "raft"},
    Report{Event::Kind::tookHelm, "helm", "raft"},
    Report{Event::Kind::overboard, "overboard"},
    Report{Event::Kind::ashore, "ashore"},
    Report{Event::Kind::grounded, "grounded"},
    Report{Event::Kind::enteredMaze, "maze"},
    Report{Event::Kind::collected, "pearl", "pearl"},
    Report{Event::Kind::lit, "lit", "lighthouse"},
    Report{Event::Kind::rescued, "rescued"},
    Report{Event::Kind::won, "won"},
};

void printEvents(std::FILE* stream, const World& world) {
    for (const Event& event : world.events)
        for (const Report& report : reports)
            if (report.kind == event.kind)
                fmt::print(stream, "{{\"event\": \"{}\", \"tick\": {}, \"seat\": {}{}}}\n", report.name,
                           world.tick, event.seat,
                           report.item.empty() ? "" : fmt::format(", \"{}\": {}", report.item, event.item));
}

void addTraceRows(std::string& trace, const World& world) {
    for (std::size_t seat = 0; seat < maxCrew; ++seat)
        if (const Roamer* roamer = roamerOf(world, seat))
            trace += fmt::format("{},{},{:.4f},{:.4f},{:.4f},{}\n", world.tick, seat, roamer->position().x,
                                 roamer->position().y, roamer->position().z, nameOf(roamer->on));
}

Result<std::uint64_t> parseCrew(std::string_view text) {
    Result<std::uint64_t> crew = parseUnsigned(text);
    if (crew && (*crew < 1 || *crew > maxCrew))
        return fail("a crew has from 1 to {} marbles, not {}", maxCrew, *crew);
    return crew;
}

/// Those of the trace and the replay, where they are wanted.
std::array<std::optional<std::string>, 2> explorationPaths(const Arguments& arguments) {
    const auto pathOf = [&](std::string_view option) {
        return arguments.has(option) ? std::optional(arguments.text(option)) : std::nullopt;
    };
    const std::array paths{pathOf("--trace"), pathOf("--output")};
    const auto place = [](const std::string& path) {
        std::error_code ignored; // Writing will say what is wrong.
        return std::filesystem::weakly_canonical(
            std::filesystem::absolute(isStandardOutput(path) ? "-" : path, ignored), ignored);
    };
    if (paths[0] && paths[1] && place(*paths[0]) == place(*paths[1]))
        throw Stop{ExitStatus::badUsage, "--trace and --output name the same file"};
    return paths;
}

ExitStatus runExplore(const Arguments& arguments) {
    SeaReplay replay{*arguments.get("--seed", parseUnsigned), arguments.get("--crew", parseCrew).value_or(1)};
    const auto [tracePath, replayPath] = explorationPaths(arguments);
    const bool stdoutIsTaken =
        (tracePath && isStandardOutput(*tracePath)) || (replayPath && isStandardOutput(*replayPath));

    World world = openSeaWorld(provenArchipelago(replay.seed), replay.crew);
    std::vector<CrewBot> bots;
    while (bots.size() < replay.crew)
        bots.emplace_back(bots.size());
    std::vector<Input> inputs(bots.size());
    std::string trace = "tick,seat,x,y,z,on\n";
    addTraceRows(trace, world);
    while (!world.isOver() && world.tick < longestExploration) {
        for (std::size_t seat = 0; seat < bots.size(); ++seat)
            inputs[seat] = bots[seat].next(world);
        step(world, inputs);
        printEvents(stdoutIsTaken ? stderr : stdout, world);
        if (replayPath)
            replay.record(world, inputs);
        if (tracePath && world.tick % ticksPerTraceRow == 0)
            addTraceRows(trace, world);
    }

    if (tracePath)
        writeOutput(*tracePath, trace);
    if (replayPath)
        writeOutput(*replayPath, seaReplayText(replay), replayKind);
    if (!world.isOver())
        throw Stop{ExitStatus::failed,
                   fmt::format("the crew lit {} of {} lighthouses in {} minutes", countLit(world),
                               maxLighthouses, longestExploration / ticksPerSecond / 60)};
    return ExitStatus::done;
}

} // namespace

Command exploreCommand() {
    return {"explore",
            "Let the autopilot's crew light the five lighthouses of the open sea",
            "explore --seed 7 --crew 3 -o run.replay",
            {{"--seed", "N", "The archipelago", Option::Use::required},
             {"--crew", "N", "How many marbles, from 1 to 8 (default 1)"},
             {"--trace", "OUT.csv", "Save where each marble is, ten times a second"},
             {"-o,--output", "RUN.replay", "Save the game"}},
            runExplore};
}

} // namespace roulis::cli
