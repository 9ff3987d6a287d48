#include "core/level/items/item_type.h"

namespace roulis {

ItemType restitutionType() {
    return {.kind = ItemKind::restitution,
            .name = "restitution",
            .label = "Bounce",
            .help = "Changes how the marble comes off walls for a while",
            .fields = {restitutionField(0.9), durationField, radiusField(0.2)},
            .traits = {.isCollected = true, .lasts = true},
            .changeFeel = [](const Item& item, MarbleFeel& feel) { feel.restitution = item.amount; }};
}

} // namespace roulis
