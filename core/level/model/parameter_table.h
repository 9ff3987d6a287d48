// One row for each of a level's constants. The side panels, --set, the file reader's checks and the
// reference page all come from this table.
#pragma once

#include "core/base/result.h"
#include "core/level/model/parameters.h"

#include <cstdint>
#include <span>
#include <variant>
#include <vector>

namespace roulis {

enum class ParameterType { number, seed, choice, text };

/// A double for a number, 64 bits for a seed, and a string for a choice or a text.
using ParameterValue = std::variant<double, std::uint64_t, std::string>;

struct NumberRange {
    double least = 0;
    double most = 0;
};

struct Parameter {
    std::string_view name; ///< The key in files and in --set.
    std::string_view group;
    std::string_view label;
    std::string_view help;
    ParameterType type;
    std::string_view unit;
    NumberRange range;
    NumberRange usual; ///< The part of the range that a slider covers.
    std::vector<std::string_view> choices;
    ParameterValue (*get)(const Parameters&);
    void (*store)(Parameters&, const ParameterValue&); ///< Unchecked: see setParameter().
};

std::span<const Parameter> parameterTable();
Result<const Parameter*> findParameter(std::string_view name);

/// Leaves the parameters as they were if the value is out of range.
Result<void> setParameter(Parameters& parameters, const Parameter& row, const ParameterValue& value);

/// Applies "KEY=VALUE".
Result<void> applySetting(Parameters& parameters, std::string_view setting);

std::string describeValue(const ParameterValue& value);
/// "0..2" or "slide|mirror".
std::string describeRange(const Parameter& row);

} // namespace roulis
