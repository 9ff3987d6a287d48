#include "app/cli/commands.h"
#include "app/cli/level_input.h"
#include "app/cli/progress_meter.h"
#include "core/formats/graph_cells.h"
#include "core/level/files/board_json.h"
#include "core/level/reach/checks.h"
#include "core/level/reach/way.h"
#include "core/maze/statistics.h"

namespace roulis::cli {
namespace {

std::vector<JsonMember> factsOf(const Level& level) {
    const Statistics figures = measureLevel(level, findWay(level));
    const bool routed = !figures.route.empty();
    const Level listed = graphLevel(level);
    return {
        {"title", jsonText(level.parameters.title)},
        {"cells", std::to_string(figures.cells)},
        {"passages", std::to_string(figures.passages)},
        {"dead_ends", std::to_string(figures.deadEnds)},
        {"junctions", std::to_string(figures.junctions)},
        {"loops", std::to_string(figures.loops)},
        {"reachable", std::to_string(figures.reachable)},
        {"start", std::to_string(index(listed.start))},
        {"goals", cellListJson(listed.goals)},
        {"route_steps", routed ? std::to_string(figures.route.size() - 1) : "null"},
        {"route_length", routed ? jsonNumber(figures.routeLength) : "null"},
        {"time_limit", jsonNumber(timeLimitSeconds(level))},
        {"difficulty", jsonNumber(figures.difficulty)},
    };
}

ExitStatus runInfo(const Arguments& arguments) {
    const Level level = loadLevelFile(arguments.text("FILE"), arguments);
    auto [facts, problems] =
        withProgress("Measuring", [&](Progress*) { return std::pair(factsOf(level), checkLevel(level)); });
    if (arguments.has("--json")) {
        facts.push_back({"problems", jsonArrayOf(problems, [](const Problem& problem) {
                             return jsonText(problem.message);
                         })});
        fmt::print("{}\n", jsonObject(facts, JsonLayout::indented));
        return ExitStatus::done;
    }
    for (const JsonMember& fact : facts)
        fmt::print("{:<13} {}\n", fact.key, fact.value == "null" ? "none" : fact.value);
    for (const Problem& problem : problems)
        fmt::print("{:<13} {}\n", problem.severity == Severity::error ? "error" : "warning", problem.message);
    return ExitStatus::done;
}

} // namespace

Command infoCommand() {
    const std::vector<Option> json{{"--json", "", "Print JSON", Option::Use::flag}};
    return {"info", "Print a maze's figures and problems", "info maze.roulis --json",
            levelFileOptions() + json, runInfo};
}

} // namespace roulis::cli
