#include "core/level/items/item_type.h"

namespace roulis {

ItemType holeType() {
    return {.kind = ItemKind::hole,
            .name = "hole",
            .label = "Hole",
            .help = "The marble drops in when its centre is over it, and returns to the last checkpoint",
            .fields = {radiusField(0.3)},
            .traits = {.swallows = true},
            .meet = [](const Item& /*item*/, ItemEncounter& marble) { marble.swallow(); }};
}

} // namespace roulis
