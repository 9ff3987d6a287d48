#include "core/level/items/item_type.h"

namespace roulis {

ItemType iceType() {
    return {.kind = ItemKind::ice,
            .name = "ice",
            .label = "Ice",
            .help = "A cell with almost no drag",
            .fields = {factorField("Friction", 0, 1, 0.1)},
            .traits = {.coversCell = true}};
}

} // namespace roulis
