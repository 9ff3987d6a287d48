#include "core/level/items/relief_shapes.h"

namespace roulis {

ItemType humpType() {
    return {
        .kind = ItemKind::hump,
        .name = "hump",
        .label = "Hump",
        .help = "A rise in the floor, which the marble rolls off",
        .fields = {reliefRadiusField, reliefHeightField("height", "Height", 0.15)},
        .traits = {.bendsFloor = true},
        .levelFormat = 2,
        .reliefAt = [](const Item& item, Vec2 offset) { return bellAt(offset, item.radius, item.amount); }};
}

} // namespace roulis
