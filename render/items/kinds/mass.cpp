// A cube.
#include "render/items/pickup.h"

namespace roulis {
namespace {

QString massCaption(const Item& item, const Parameters& /*parameters*/) {
    return (item.amount >= 1 ? GaugeWords::tr("Heavy ×%1") : GaugeWords::tr("Light ×%1"))
        .arg(amountText(item));
}

bool massHinders(const Item& item, const Parameters& /*parameters*/) {
    return item.amount < 1;
}

} // namespace

ItemLook massLook() {
    return asPickup({.kind = ItemKind::mass,
                     .colour = 0x8a3dff,
                     .gaugeColour = 0xb98cf0,
                     .caption = massCaption,
                     .hinders = massHinders},
                    {{{0, -0.7}, {1, -0.7}, {1, 0.7}, {0, 0.7}}, 4});
}

} // namespace roulis
