#include "core/level/items/item_type.h"

namespace roulis {

ItemType crumbleType() {
    return {.kind = ItemKind::crumble,
            .name = "crumble",
            .label = "Crumble",
            .help = "Floor that drops out soon after it is crossed. It comes back in time, and whenever the "
                    "marble falls",
            .fields = {{"delay", "Drops after", "s", &Item::seconds, 0.1, 60, 0.8},
                       {"return", "Back after", "s", &Item::amount, 0.5, 600, 4},
                       radiusField(0.42)},
            .traits = {.isMechanism = true, .isPlate = true},
            .levelFormat = 2};
}

} // namespace roulis
