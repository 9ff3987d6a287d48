#include "core/level/items/item_type.h"

namespace roulis {

ItemType sandType() {
    return {.kind = ItemKind::sand,
            .name = "sand",
            .label = "Sand",
            .help = "A cell with heavy drag",
            .fields = {factorField("Friction", 1, 50, 4)},
            .traits = {.coversCell = true}};
}

} // namespace roulis
