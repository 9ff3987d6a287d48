#include "core/level/items/item_type.h"

namespace roulis {

ItemType switchType() {
    // In the order of SwitchMode.
    static constexpr std::array<ItemChoice, 4> modes{
        {{"once", "Stays on"}, {"toggle", "Toggles"}, {"timed", "Is timed"}, {"hold", "On while held"}}};
    return {.kind = ItemKind::switchPlate,
            .name = "switch",
            .label = "Switch",
            .help = "A plate that powers the gates, fans, magnets, turntables and sliders on its wire",
            .fields = {wireField(1, 1),
                       choiceField("mode", "Mode", &Item::mode, modes),
                       {"duration", "If timed, lasts", "s", &Item::seconds, 0.1, 600, 5},
                       radiusField(0.28)},
            .traits = {.isMechanism = true, .isPlate = true, .powersWire = true},
            .levelFormat = 2};
}

} // namespace roulis
