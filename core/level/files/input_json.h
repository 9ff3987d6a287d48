// The inputs of a run, as rows of [ticks, tilt_x, tilt_y]. Hop, rudder and sail follow, where used.
#pragma once

#include "core/base/json.h"
#include "core/level/model/input.h"

namespace roulis {

std::string inputsJson(std::span<const Input> inputs);
/// Appends one input for each tick.
void readInputs(Json json, std::vector<Input>& inputs);

} // namespace roulis
