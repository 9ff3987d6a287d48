// The inputs of a run, as rows of [ticks, tilt_x, tilt_y]. Hop, rudder and sail follow, where used.
#pragma once

#include "core/base/json.h"
#include "core/level/input.h"

namespace roulis {

/// A day. Nothing longer is stored or read.
constexpr std::int64_t maxRunTicks = std::int64_t{24} * 3600 * ticksPerSecond;

std::string inputsJson(std::span<const Input> inputs);
/// Appends one input for each tick.
void readInputs(Json json, std::vector<Input>& inputs);

} // namespace roulis
