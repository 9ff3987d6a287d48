// At a crossing of a weave, one point of the plan is two places. This tells which of them a mechanism is in.
#pragma once

#include "core/level/reach/item_map.h"

namespace roulis {

/// Whether the walls and the pull of an item that is now at `place` can reach a marble in the cell. They
/// cannot if one of the two is on a bridge, and the other is under it. On any other board they always can.
bool isAtHeightOf(const ItemMap& items, std::uint32_t item, Vec2 place, CellId cell);

} // namespace roulis
