// The "items" and "scatter" members of a level file.
#pragma once

#include "core/base/json.h"
#include "core/level/items/item.h"

namespace roulis {

std::string itemsJson(std::span<const Item> items);
std::vector<Item> readItems(Json json);

std::string scatterJson(const Scatter& scatter);
Scatter readScatter(Json json);

} // namespace roulis
