#include "core/level/items/item_type.h"

namespace roulis {

ItemType bumperType() {
    return {.kind = ItemKind::bumper,
            .name = "bumper",
            .label = "Bumper",
            .help = "An upright cylinder that kicks the marble, and may patrol a path",
            .fields = {radiusField(0.18),
                       restitutionField(1.2),
                       {"speed", "Patrol speed", "units/s", &Item::speed, 0, 20, 1}},
            .patrols = true,
            .traits = {.isSolid = true}};
}

} // namespace roulis
