#include "core/level/items/relief_shapes.h"

namespace roulis {

ItemType bowlType() {
    return {
        .kind = ItemKind::bowl,
        .name = "bowl",
        .label = "Bowl",
        .help = "A hollow in the floor, which draws the marble to its middle",
        .fields = {reliefRadiusField, reliefHeightField("depth", "Depth", 0.15)},
        .traits = {.bendsFloor = true},
        .levelFormat = 2,
        .reliefAt = [](const Item& item, Vec2 offset) { return bellAt(offset, item.radius, -item.amount); }};
}

} // namespace roulis
