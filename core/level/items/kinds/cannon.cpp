#include "core/level/items/item_type.h"

namespace roulis {

ItemType cannonType() {
    return {.kind = ItemKind::cannon,
            .name = "cannon",
            .label = "Cannon",
            .help = "Catches the marble, and fires it along its heading, whatever the tilt",
            .fields = {headingField,
                       {"height", "Height", "units", &Item::amount, 0.05, 20, 2},
                       {"speed", "Throw speed", "units/s", &Item::speed, 0.5, 50, 4.5},
                       {"delay", "Fires after", "s", &Item::seconds, 0.1, 10, 0.7},
                       radiusField(0.3)},
            .traits = {.throws = true, .isMechanism = true, .isPlate = true, .catches = true},
            .levelFormat = 2};
}

} // namespace roulis
