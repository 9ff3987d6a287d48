#include "core/level/files/level_json.h"

#include "core/base/text.h"
#include "core/level/files/board_json.h"
#include "core/level/files/input_json.h"
#include "core/level/files/item_json.h"
#include "core/level/files/parameters_json.h"
#include "core/level/files/props_json.h"
#include "core/level/files/recipe_json.h"
#include "core/level/files/sheets_json.h"
#include "core/level/files/sketch_json.h"
#include "core/level/items/item_table.h"
#include "core/level/model/mesh.h"
#include "core/level/model/sketched_level.h"

#include <algorithm>
#include <iterator>

namespace roulis {
namespace {

std::string doorsJson(const Maze& maze) {
    std::string digits;
    for (const EdgeId edge : maze.graph().edges())
        digits += maze.isOpen(edge) ? '1' : '0';
    return jsonText(digits);
}

void readDoors(Json json, Maze& maze) {
    const std::string& digits = json.text();
    if (digits.size() != maze.graph().edgeCount())
        json.refuse("doors.count"_id, "the board has {} edges, but there are {} digits",
                    maze.graph().edgeCount(), digits.size());
    for (const EdgeId edge : maze.graph().edges()) {
        const char digit = digits[index(edge)];
        if (digit != '0' && digit != '1')
            json.refuse("doors.digit"_id, "the digit for edge {} is neither 0 nor 1", index(edge));
        if (digit == '1' && maze.graph().edge(edge).onOutline())
            json.refuse("doors.outline"_id, "edge {} is on the outline, and cannot be open", index(edge));
        if (digit == '1' && !maze.graph().canOpen(edge))
            json.refuse("doors.ramp"_id, "edge {} is beside the ramp of a bridge, and cannot be open",
                        index(edge));
        maze.setOpen(edge, digit == '1');
    }
}

Maze readLattice(Json json) {
    Maze maze(readSheets(json, json.find("sketch") ? readRooms(json["board"]) : readBoard(json["board"])));
    readDoors(json["doors"], maze);
    if (const auto links = json.find("links"))
        readLinks(*links, maze);
    return maze;
}

Level readBoardAndEnds(Json json) {
    if (const auto sketch = json.find("sketch"))
        return sketch->require(levelFromSketch(
            readSketch(*sketch, json.find("board") ? std::optional(readLattice(json)) : std::nullopt)));
    Level level{readLattice(json)};
    level.start = readCell(json["start"], level.graph());
    level.goals = readCellList(json["goals"], level.graph());
    return level;
}

OpenEdges readOpenEdges(Json json) {
    if (json.size() > maxOpenEdges)
        json.refuse("level.too-many-open-edges"_id, "a level has at most {} open edges", maxOpenEdges);
    std::vector<Vec2> middles;
    for (const Json point : json.elements())
        middles.push_back(readPoint(point));
    return OpenEdges(std::move(middles));
}

std::string timesJson(const SetTimes& times) {
    std::vector<JsonMember> members;
    for (const TimeField& field : timeFields)
        if (const std::optional<double>& seconds = times.*field.value)
            members.push_back({field.name, jsonNumber(*seconds)});
    return jsonObject(members);
}

SetTimes readTimes(Json json) {
    SetTimes times;
    for (const std::string& key : json.keys())
        times.*json.require(findNamed<TimeField>(timeFields, key, "time"))->value =
            readNumber(json[key], shortestSetSeconds, longestSetSeconds);
    return times;
}

} // namespace

int oldestFormatFor(const Level& level) {
    int version =
        level.drawn || !level.marks.empty() || !level.openEdges.empty() || !level.graph().isFlat() ? 2 : 1;
    if (level.recipe)
        version = std::max(version, oldestFormatFor(*level.recipe));
    for (const Item& item : level.items)
        version = std::max({version, itemType(item.kind).levelFormat,
                            item.shape.empty() && item.number == 0 && !item.onBridge ? 1 : 2});
    return version;
}

std::string levelJson(const Level& level) {
    std::vector<JsonMember> members{{"format", jsonText("roulis")},
                                    {"version", jsonNumber(oldestFormatFor(level))},
                                    {"parameters", parametersJson(level.parameters)}};
    if (level.recipe)
        members.push_back({"recipe", recipeJson(*level.recipe)});
    if (level.edited)
        members.push_back({"edited", "true"});
    if (level.scatter)
        members.push_back({"scatter", scatterJson(*level.scatter)});
    if (level.times != SetTimes{})
        members.push_back({"times", timesJson(level.times)});
    const Sketch* sketch = level.sketch();
    if (!sketch) {
        members.push_back({"start", std::to_string(index(level.start))});
        members.push_back({"goals", cellListJson(level.goals)});
    }
    if (!sketch || sketch->lattice) {
        const Maze& lattice = sketch ? *sketch->lattice : level.maze;
        std::ranges::move(sheetsJson(lattice.graph()), std::back_inserter(members));
        members.push_back({"doors", doorsJson(lattice)});
        if (!lattice.links().empty())
            members.push_back({"links", linksJson(lattice.links())});
    }
    if (sketch)
        members.push_back({"sketch", sketchJson(*sketch)});
    if (!level.openEdges.empty())
        members.push_back({"open_edges", jsonArrayOf(level.openEdges.middles(), pointJson)});
    if (!level.marks.empty())
        members.push_back({"marks", marksJson(level.marks)});
    if (!level.props.empty())
        members.push_back({"props", propsJson(level.props)});
    if (!level.items.empty())
        members.push_back({"items", itemsJson(level.items)});
    if (!level.proof.empty())
        members.push_back({"proof", inputsJson(level.proof)});
    return jsonObject(members, JsonLayout::indented) + '\n';
}

Level readLevel(Json json) {
    json.formatVersion("roulis", levelFormatVersion);
    Level level = readBoardAndEnds(json);
    if (const auto parameters = json.find("parameters"))
        level.parameters = readParameters(*parameters);
    if (const auto recipe = json.find("recipe"))
        level.recipe = readRecipe(*recipe);
    if (const auto edited = json.find("edited"))
        level.edited = edited->boolean();
    if (const auto props = json.find("props"))
        level.props = readProps(*props);
    if (const auto items = json.find("items"))
        level.items = readItems(*items);
    if (level.drawn)
        shapeSurfaces(level);
    if (const auto edges = json.find("open_edges"))
        level.openEdges = readOpenEdges(*edges);
    if (const auto marks = json.find("marks"))
        level.marks = readFloorMarks(*marks);
    if (const auto scatter = json.find("scatter"))
        level.scatter = readScatter(*scatter);
    if (const auto times = json.find("times"))
        level.times = readTimes(*times);
    if (const auto proof = json.find("proof"))
        readInputs(*proof, level.proof);
    return level;
}

Result<Level> parseLevel(std::string_view text) {
    return readJson(text, readLevel);
}

} // namespace roulis
