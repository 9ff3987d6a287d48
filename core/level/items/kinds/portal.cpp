#include "core/level/items/item_type.h"

namespace roulis {

ItemType portalType() {
    return {.kind = ItemKind::portal,
            .name = "portal",
            .label = "Portal",
            .help = "Sends the marble to the other portal of its pair, at the same speed and heading",
            .fields = {{"pair", "Pair", "", &Item::wire, 1, wireCount, 1, true}, radiusField(0.3)},
            .traits = {.isMechanism = true, .isPlate = true, .teleports = true},
            .levelFormat = 2};
}

} // namespace roulis
