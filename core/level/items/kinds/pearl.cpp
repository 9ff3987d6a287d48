#include "core/level/items/item_type.h"

namespace roulis {

ItemType pearlType() {
    return {.kind = ItemKind::pearl,
            .name = "pearl",
            .label = "Pearl",
            .help = "A prize to find. The game counts those that are taken",
            .fields = {radiusField(0.16)},
            .traits = {.isCollected = true, .isCounted = true},
            .levelFormat = 2};
}

} // namespace roulis
