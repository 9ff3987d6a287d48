#include "core/level/items/item_type.h"

namespace roulis {

ItemType massType() {
    return {.kind = ItemKind::mass,
            .name = "mass",
            .label = "Mass",
            .help = "Makes the marble heavier or lighter for a while; a heavy one rolls faster",
            .fields = {factorField("Mass", 0.05, 20, 3), durationField, radiusField(0.2)},
            .traits = {.isCollected = true, .lasts = true},
            .changeFeel = [](const Item& item, MarbleFeel& feel) { feel.mass *= item.amount; }};
}

} // namespace roulis
