// An hourglass.
#include "render/items/pickup.h"

namespace roulis {
namespace {

QString timeCaption(const Item& item, const Parameters& /*parameters*/) {
    return GaugeWords::tr("+%1 s").arg(amountText(item));
}

} // namespace

ItemLook timeLook() {
    const std::vector<Vec2> glass{{0, -1.1},  {0.8, -1.1}, {0.8, -1.1}, {0.8, -0.85}, {0.5, -0.4}, {0.12, 0},
                                  {0.5, 0.4}, {0.8, 0.85}, {0.8, 1.1},  {0.8, 1.1},   {0, 1.1}};
    return asPickup({.kind = ItemKind::time, .colour = 0xffb000, .caption = timeCaption}, {glass, 12});
}

} // namespace roulis
