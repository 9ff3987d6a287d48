#include "core/level/level_json.h"

#include "core/level/board_json.h"
#include "core/level/parameter_table.h"
#include "core/level/props_json.h"
#include "core/level/recipe_json.h"

namespace roulis {
namespace {

std::string parametersJson(const Parameters& parameters) {
    std::vector<JsonMember> members;
    for (const Parameter& row : parameterTable()) {
        const ParameterValue value = row.get(parameters);
        members.push_back({row.name, row.type == ParameterType::number ? jsonNumber(std::get<double>(value))
                                                                       : jsonText(describeValue(value))});
    }
    return jsonObject(members, JsonLayout::indented);
}

ParameterValue readValue(Json json, const Parameter& row) {
    if (row.type == ParameterType::number)
        return json.number();
    if (row.type == ParameterType::seed)
        return json.unsigned64();
    return json.text();
}

Parameters readParameters(Json json) {
    Parameters parameters;
    for (const std::string& key : json.keys()) {
        const Parameter& row = *json.require(findParameter(key));
        json[key].require(setParameter(parameters, row, readValue(json[key], row)));
    }
    return parameters;
}

std::string doorsJson(const Maze& maze) {
    std::string digits;
    for (const EdgeId edge : maze.graph().edges())
        digits += maze.isOpen(edge) ? '1' : '0';
    return jsonText(digits);
}

void readDoors(Json json, Maze& maze) {
    const std::string& digits = json.text();
    if (digits.size() != maze.graph().edgeCount())
        json.refuse(fmt::format("the board has {} edges, but there are {} digits", maze.graph().edgeCount(),
                                digits.size()));
    for (const EdgeId edge : maze.graph().edges()) {
        const char digit = digits[index(edge)];
        if (digit != '0' && digit != '1')
            json.refuse(fmt::format("the digit for edge {} is neither 0 nor 1", index(edge)));
        if (digit == '1' && maze.graph().edge(edge).onOutline())
            json.refuse(fmt::format("edge {} is on the outline, and cannot be open", index(edge)));
        maze.setOpen(edge, digit == '1');
    }
}

} // namespace

std::string levelJson(const Level& level) {
    std::vector<JsonMember> members{{"format", jsonText("roulis")},
                                    {"version", jsonNumber(levelFormatVersion)},
                                    {"parameters", parametersJson(level.parameters)}};
    if (level.recipe)
        members.push_back({"recipe", recipeJson(*level.recipe)});
    if (level.edited)
        members.push_back({"edited", "true"});
    members.push_back({"start", std::to_string(index(level.start))});
    members.push_back({"goals", cellListJson(level.goals)});
    members.push_back({"board", boardJson(level.graph())});
    members.push_back({"doors", doorsJson(level.maze)});
    if (!level.props.empty())
        members.push_back({"props", propsJson(level.props)});
    return jsonObject(members, JsonLayout::indented) + '\n';
}

Level readLevel(Json json) {
    json.formatVersion("roulis", levelFormatVersion);
    Level level{Maze(std::make_shared<CellGraph>(readBoard(json["board"])))};
    readDoors(json["doors"], level.maze);
    level.start = readCell(json["start"], level.graph());
    level.goals = readCellList(json["goals"], level.graph());
    if (const auto parameters = json.find("parameters"))
        level.parameters = readParameters(*parameters);
    if (const auto recipe = json.find("recipe"))
        level.recipe = readRecipe(*recipe);
    if (const auto edited = json.find("edited"))
        level.edited = edited->boolean();
    if (const auto props = json.find("props"))
        level.props = readProps(*props);
    return level;
}

Result<Level> parseLevel(std::string_view text) {
    return readJson(text, readLevel);
}

} // namespace roulis
