#include "app/cli/commands.h"
#include "app/cli/level_input.h"
#include "app/cli/progress_meter.h"
#include "core/formats/graph_cells.h"
#include "core/level/files/board_json.h"
#include "core/level/items/item_table.h"
#include "core/level/reach/checks.h"
#include "core/level/reach/way.h"
#include "core/maze/sheets.h"
#include "core/maze/statistics.h"

#include <algorithm>

namespace roulis::cli {
namespace {

std::vector<JsonMember> factsOf(const Level& level) {
    const Statistics figures = measureLevel(level, findWay(level));
    const bool routed = !figures.route.empty();
    const Level listed = graphLevel(level);
    std::vector<JsonMember> facts{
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
    if (const CellGraph& graph = level.graph(); !graph.isFlat())
        facts.insert(facts.end(), {{"form", jsonText(boardFormNames[static_cast<std::size_t>(graph.form())])},
                                   {"sheets", std::to_string(sheetCount(graph))},
                                   {"bridges", std::to_string(graph.sheets().bridges.size())},
                                   {"links", std::to_string(level.maze.links().size())}});
    return facts;
}

std::string itemCountsJson(const Level& level) {
    std::vector<JsonMember> counts;
    for (const ItemType& type : itemTypes())
        counts.push_back(
            {type.name, std::to_string(std::ranges::count(level.items, type.kind, &Item::kind))});
    return jsonObject(counts);
}

void addReading(std::vector<JsonMember>& facts, const LoadedLevel& loaded) {
    const MazeReading& reading = loaded.reading;
    facts.push_back({"format", jsonText(loaded.format->name)});
    facts.push_back({"read_as", jsonText(reading.readAs)});
    if (reading.columns > 0) {
        facts.push_back({"columns", std::to_string(reading.columns)});
        facts.push_back({"rows", std::to_string(reading.rows)});
    }
    facts.push_back({"ends_from", jsonText(endsFromNames[static_cast<std::size_t>(reading.endsFrom)])});
    facts.push_back({"sure", reading.sure ? "true" : "false"});
}

ExitStatus runInfo(const Arguments& arguments) {
    const LoadedLevel loaded = importLevelFile(arguments.text("FILE"), arguments);
    const Level& level = loaded.level;
    auto [facts, problems] =
        withProgress("Measuring", [&](Progress*) { return std::pair(factsOf(level), checkLevel(level)); });
    if (arguments.has("--json") || loaded.format->name != roulisFormat.name)
        addReading(facts, loaded);
    if (arguments.has("--json")) {
        facts.push_back({"items", itemCountsJson(level)});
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
