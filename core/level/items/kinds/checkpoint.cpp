#include "core/level/items/item_type.h"

namespace roulis {

ItemType checkpointType() {
    return {.kind = ItemKind::checkpoint,
            .name = "checkpoint",
            .label = "Checkpoint",
            .help = "Where the marble returns to, once it has touched it",
            .fields = {radiusField(0.3)},
            .traits = {.marksReturn = true},
            .meet = [](const Item& /*item*/, ItemEncounter& marble) { marble.markReturn(); }};
}

} // namespace roulis
