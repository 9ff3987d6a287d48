// Props in the level's file. A model that is placed many times is stored once.
#pragma once

#include "core/base/json.h"
#include "core/level/model/props.h"

namespace roulis {

/// Refuses props that are past the limits of props.h.
Result<void> checkProps(std::span<const Prop> props);

std::string propsJson(std::span<const Prop> props);
std::vector<Prop> readProps(Json json);

} // namespace roulis
