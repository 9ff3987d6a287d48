#include "core/level/items/item_type.h"

namespace roulis {

ItemType timeType() {
    return {.kind = ItemKind::time,
            .name = "time",
            .label = "Extra time",
            .help = "Puts seconds back on the clock",
            .fields = {{"seconds", "Extra time", "s", &Item::amount, 0.1, 600, 5}, radiusField(0.2)},
            .traits = {.isCollected = true, .addsTime = true},
            .meet = [](const Item& item, ItemEncounter& marble) { marble.addSeconds(item.amount); }};
}

} // namespace roulis
