#include "core/level/model/parameter_table.h"

#include "core/base/json.h"
#include "core/base/text.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace roulis {
namespace {

constexpr std::size_t maxTextBytes = 1000;

struct Naming {
    std::string_view name;
    std::string_view group;
    std::string_view label;
    std::string_view help;
};

template <auto field>
Parameter plain(const Naming& naming, ParameterType type) {
    using Value = std::remove_cvref_t<decltype(Parameters{}.*field)>;
    Parameter row{naming.name, naming.group, naming.label, naming.help, type};
    row.get = [](const Parameters& from) { return ParameterValue(from.*field); };
    row.store = [](Parameters& into, const ParameterValue& value) { into.*field = std::get<Value>(value); };
    return row;
}

template <auto field>
Parameter number(const Naming& naming, std::string_view unit, NumberRange range, NumberRange usual) {
    Parameter row = plain<field>(naming, ParameterType::number);
    row.unit = unit;
    row.range = range;
    row.usual = usual;
    return row;
}

/// `names` are in the order of the field's enumerators.
template <auto field, const auto& names>
Parameter choice(const Naming& naming) {
    using Enum = std::remove_cvref_t<decltype(Parameters{}.*field)>;
    Parameter row{naming.name, naming.group, naming.label, naming.help, ParameterType::choice};
    row.choices.assign(names.begin(), names.end());
    row.get = [](const Parameters& from) {
        return ParameterValue(std::string(names[static_cast<std::size_t>(from.*field)]));
    };
    row.store = [](Parameters& into, const ParameterValue& value) {
        into.*field =
            static_cast<Enum>(std::ranges::find(names, std::get<std::string>(value)) - names.begin());
    };
    return row;
}

constexpr std::array<std::string_view, 2> bounceNames{"slide", "mirror"};
constexpr std::array<std::string_view, 2> sceneNames{"table", "sea"};
constexpr std::array<std::string_view, 5> themeNames{"maple", "walnut", "marble", "steel", "glass"};

std::vector<Parameter> makeParameterTable() {
    using P = Parameters;
    return {
        plain<&P::title>({"title", "Level", "Title", "The level's name, shown in play and on exports"},
                         ParameterType::text),
        number<&P::timePace>(
            {"time.pace", "Level", "Time pace",
             "Seconds allowed for each unit of the shortest route; the limit is at least 5 s"},
            "s/unit", {0.001, 1000}, {0.1, 3}),
        number<&P::ballRadius>(
            {"ball.radius", "Marble", "Radius", "The marble's radius; a square cell is 1 across"}, "units",
            {0.01, 5}, {0.05, 0.5}),
        number<&P::ballMass>({"ball.mass", "Marble", "Mass", "A heavier marble is slowed less by friction"},
                             "mass", {0.001, 1000}, {0.1, 5}),
        number<&P::wallThickness>(
            {"wall.thickness", "Walls", "Thickness", "The width of a wall and of its round ends"}, "units",
            {0.001, 2}, {0.02, 0.4}),
        number<&P::wallHeight>({"wall.height", "Walls", "Height", "The height of the walls above the floor"},
                               "units", {0.01, 10}, {0.1, 1.5}),
        number<&P::gravity>({"physics.gravity", "Physics", "Gravity",
                             "g: on a slope of angle a, the marble accelerates by g sin a"},
                            "units/s²", {0, 10000}, {5, 120}),
        number<&P::friction>({"physics.friction", "Physics", "Friction", "k: the drag is k times the speed"},
                             "mass/s", {0, 1000}, {0, 5}),
        number<&P::restitution>({"physics.restitution", "Physics", "Restitution",
                                 "The share of speed kept in a bounce; above 1, walls kick like pinball"},
                                "", {0, 2}, {0, 2}),
        choice<&P::bounce, bounceNames>({"physics.bounce", "Physics", "Bounce",
                                         "slide scales the speed into the wall; mirror scales all of it"}),
        number<&P::maxTiltDegrees>(
            {"physics.max_tilt", "Physics", "Steepest tilt", "How far the board can lean"}, "degrees",
            {0, 45}, {1, 45}),
        number<&P::maxSpeed>({"physics.max_speed", "Physics", "Top speed",
                              "The marble never goes faster, and a kick adds speed only up to half of this"},
                             "units/s", {0.1, 500}, {1, 100}),
        choice<&P::scene, sceneNames>(
            {"scene", "Environment", "Scene", "Where the board is: on a table, or afloat at sea"}),
        choice<&P::theme, themeNames>(
            {"theme", "Environment", "Theme", "What the board and the marble are made of"}),
        number<&P::skyHour>(
            {"sky.hour", "At sea", "Time of day", "At sea, the sun rises at 6 and sets at 18"}, "h", {0, 24},
            {0, 24}),
        number<&P::clouds>(
            {"sky.clouds", "At sea", "Clouds", "At sea, the share of the sky that clouds cover"}, "", {0, 1},
            {0, 1}),
        number<&P::rain>({"sky.rain", "At sea", "Rain", "At sea, from dry to a downpour"}, "", {0, 1},
                         {0, 1}),
        number<&P::fog>(
            {"sky.fog", "At sea", "Fog", "At sea, from a clear horizon to thick fog; the board stays clear"},
            "", {0, 1}, {0, 1}),
        number<&P::windMetresPerSecond>({"sea.wind", "At sea", "Wind", "The wind that raises the waves"},
                                        "m/s", {0, 30}, {0, 20}),
        plain<&P::seaSeed>({"sea.seed", "At sea", "Sea seed", "Chooses the waves and the islands"},
                           ParameterType::seed),
        number<&P::metresPerUnit>(
            {"sea.metres_per_unit", "At sea", "Size at sea", "How large a board unit is beside the waves"},
            "m/unit", {0.01, 100}, {0.2, 5}),
    };
}

Result<void> checkValue(const Parameter& row, const ParameterValue& value) {
    if (row.type == ParameterType::number) {
        const double number = std::get<double>(value);
        if (std::isnan(number) || number < row.range.least || number > row.range.most)
            return fail("number.out-of-range"_id, "{} is out of range: it must be from {} to {}", number,
                        row.range.least, row.range.most);
    } else if (row.type == ParameterType::choice) {
        if (std::ranges::count(row.choices, std::get<std::string>(value)) == 0)
            return unknownName("value", std::get<std::string>(value), row.choices);
    } else if (row.type == ParameterType::text &&
               validUtf8(std::get<std::string>(value)).size() > maxTextBytes) {
        return fail("parameter.long-text"_id, "the text is longer than {} bytes", maxTextBytes);
    }
    return {};
}

Result<ParameterValue> parseValue(const Parameter& row, std::string_view text) {
    const auto widen = [](const auto& parsed) -> Result<ParameterValue> {
        if (!parsed)
            return parsed.failure();
        return ParameterValue(*parsed);
    };
    if (row.type == ParameterType::number)
        return widen(parseNumber(text));
    if (row.type == ParameterType::seed)
        return widen(parseUnsigned(text));
    return ParameterValue(std::string(row.type == ParameterType::choice ? trim(text) : text));
}

} // namespace

std::span<const Parameter> parameterTable() {
    static const std::vector<Parameter> table = makeParameterTable();
    return table;
}

Result<const Parameter*> findParameter(std::string_view name) {
    return findNamed(parameterTable(), name, "parameter");
}

Result<void> setParameter(Parameters& parameters, const Parameter& row, const ParameterValue& value) {
    Result<void> checked = checkValue(row, value);
    if (checked)
        row.store(parameters, value);
    return checked;
}

Result<void> applySetting(Parameters& parameters, std::string_view setting) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string_view::npos)
        return fail("parameter.form"_id, "{} is not of the form KEY=VALUE", inQuotes(setting));
    const auto row = findParameter(trim(setting.substr(0, equals)));
    if (!row)
        return row.failure();
    const auto value = parseValue(**row, setting.substr(equals + 1));
    if (!value)
        return value.failure((*row)->name);
    if (const auto set = setParameter(parameters, **row, *value); !set)
        return set.failure((*row)->name);
    return {};
}

std::string describeValue(const ParameterValue& value) {
    return std::visit([](const auto& held) { return fmt::format("{}", held); }, value);
}

std::string describeRange(const Parameter& row) {
    switch (row.type) {
    case ParameterType::number:
        return fmt::format("{}..{}", row.range.least, row.range.most);
    case ParameterType::seed:
        return fmt::format("0..{}", UINT64_MAX);
    case ParameterType::choice:
        return fmt::format("{}", fmt::join(row.choices, "|"));
    case ParameterType::text:
        break;
    }
    return "text";
}

} // namespace roulis
