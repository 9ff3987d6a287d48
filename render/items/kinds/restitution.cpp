// A ring.
#include "core/math/portable.h"
#include "render/items/pickup.h"

namespace roulis {
namespace {

QString restitutionCaption(const Item& item, const Parameters& parameters) {
    return (item.amount >= parameters.restitution ? GaugeWords::tr("Bouncy %1") : GaugeWords::tr("Damped %1"))
        .arg(amountText(item));
}

bool restitutionHinders(const Item& item, const Parameters& parameters) {
    return item.amount > parameters.restitution;
}

} // namespace

ItemLook restitutionLook() {
    std::vector<Vec2> tube;
    for (int step = 0; step <= 8; ++step)
        tube.push_back(Vec2(0.78, 0) + portable::direction(pi * (step / 4.0 - 1)) * 0.27);
    return asPickup({.kind = ItemKind::restitution,
                     .colour = 0xff2d8a,
                     .gaugeColour = 0xf078a8,
                     .caption = restitutionCaption,
                     .hinders = restitutionHinders},
                    {.profile = tube, .sides = 16, .leanRadians = 0.5});
}

} // namespace roulis
