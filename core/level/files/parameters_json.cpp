#include "core/level/files/parameters_json.h"

#include "core/level/model/parameter_table.h"

namespace roulis {
namespace {

ParameterValue readValue(Json json, const Parameter& row) {
    if (row.type == ParameterType::number)
        return json.number();
    if (row.type == ParameterType::seed)
        return json.unsigned64();
    return json.text();
}

/// Roulis 0.1.0 measured a title before it wrote U+FFFD, in three bytes, for each byte that was not UTF-8.
std::string asFirstMeasured(std::string_view text) {
    constexpr std::string_view replacement = "\uFFFD";
    std::string shorter;
    while (!text.empty()) {
        const bool replaced = text.starts_with(replacement);
        shorter += replaced ? '?' : text.front();
        text.remove_prefix(replaced ? replacement.size() : 1);
    }
    return shorter;
}

} // namespace

std::string parametersJson(const Parameters& parameters) {
    std::vector<JsonMember> members;
    for (const Parameter& row : parameterTable()) {
        const ParameterValue value = row.get(parameters);
        members.push_back({row.name, row.type == ParameterType::number ? jsonNumber(std::get<double>(value))
                                                                       : jsonText(describeValue(value))});
    }
    return jsonObject(members, JsonLayout::indented);
}

Parameters readParameters(Json json) {
    Parameters parameters;
    for (const std::string& key : json.keys()) {
        const Parameter& row = *json.require(findParameter(key));
        const ParameterValue value = readValue(json[key], row);
        json[key].require(setParameter(
            parameters, row, row.type == ParameterType::text ? asFirstMeasured(json[key].text()) : value));
        row.store(parameters, value);
    }
    return parameters;
}

} // namespace roulis
