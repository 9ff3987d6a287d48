// The "parameters" member of a level file, which the walls format shares.
#pragma once

#include "core/base/json.h"
#include "core/level/model/parameters.h"

namespace roulis {

std::string parametersJson(const Parameters& parameters);
/// Those that are absent keep their defaults.
Parameters readParameters(Json json);

} // namespace roulis
