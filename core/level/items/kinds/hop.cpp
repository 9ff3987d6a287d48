#include "core/level/items/item_type.h"

namespace roulis {

ItemType hopType() {
    return {.kind = ItemKind::hop,
            .name = "hop",
            .label = "Hop",
            .help = "Lets the player jump for a while; it comes back once it has worn off",
            .fields = {heightField, durationField, radiusField(0.2)},
            .traits = {.isCollected = true, .lasts = true, .letsHop = true}};
}

} // namespace roulis
