#include "core/level/items/item_type.h"

namespace roulis {

ItemType pearlType() {
    static constexpr std::array<ItemChoice, 2> roles{{{"prize", "A prize"}, {"key", "Opens the goal"}}};
    return {.kind = ItemKind::pearl,
            .name = "pearl",
            .label = "Pearl",
            .help = "A prize to find. The goal stays shut until every pearl that opens it has been taken",
            .fields = {radiusField(0.16), choiceField("role", "Role", &Item::mode, roles)},
            .traits = {.isCollected = true, .isCounted = true},
            .levelFormat = 2};
}

} // namespace roulis
