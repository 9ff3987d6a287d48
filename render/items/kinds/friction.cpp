// A crystal.
#include "render/items/pickup.h"

namespace roulis {
namespace {

QString frictionCaption(const Item& item, const Parameters& /*parameters*/) {
    return (item.amount >= 1 ? GaugeWords::tr("Sticky ×%1") : GaugeWords::tr("Slick ×%1"))
        .arg(amountText(item));
}

bool frictionHinders(const Item& item, const Parameters& /*parameters*/) {
    return item.amount > 1;
}

} // namespace

ItemLook frictionLook() {
    return asPickup({.kind = ItemKind::friction,
                     .colour = 0x00c8ff,
                     .gaugeColour = 0x5cc8f0,
                     .caption = frictionCaption,
                     .hinders = frictionHinders},
                    {{{0, -1.35}, {0.8, 0}, {0, 1.35}}, 4});
}

} // namespace roulis
