#include "core/level/items/item_type.h"

namespace roulis {

ItemType pearlType() {
    return {.kind = ItemKind::pearl,
            .name = "pearl",
            .label = "Pearl",
            .help = "Is there to be found; the player is shown how many they have",
            .fields = {radiusField(0.16)},
            .traits = {.isCollected = true, .isCounted = true},
            .levelFormat = 2};
}

} // namespace roulis
