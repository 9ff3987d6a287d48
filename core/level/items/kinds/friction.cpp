#include "core/level/items/item_type.h"

namespace roulis {

ItemType frictionType() {
    return {.kind = ItemKind::friction,
            .name = "friction",
            .label = "Friction",
            .help = "Changes the drag for a while",
            .fields = {factorField("Friction", 0, 20, 0.3), durationField, radiusField(0.2)},
            .traits = {.isCollected = true, .lasts = true},
            .changeFeel = [](const Item& item, MarbleFeel& feel) { feel.friction *= item.amount; }};
}

} // namespace roulis
