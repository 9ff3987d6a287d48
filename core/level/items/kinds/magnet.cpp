#include "core/level/items/mechanisms.h"

#include <algorithm>

namespace roulis {
namespace {

/// It falls to half at the rim. It also fades in the very middle, so that a marble can come to rest there.
Vec2 pullAt(const Item& magnet, Vec2 point) {
    constexpr double core = 0.15;
    const Vec2 offset = magnet.position - point;
    const double away = length(offset);
    if (away >= magnet.radius)
        return Vec2(0);
    return offset * (magnet.amount * (1 - away / magnet.radius / 2) / std::max(away, core));
}

} // namespace

ItemType magnetType() {
    return {.kind = ItemKind::magnet,
            .name = "magnet",
            .label = "Magnet",
            .help = "Pulls the marble towards its middle, or with a strength below 0 pushes it away",
            .fields = {{"strength", "Strength", "", &Item::amount, -100, 100, 5},
                       radiusField(1.2),
                       wireField(0, 0),
                       powerField},
            .traits = {.isMechanism = true},
            .levelFormat = 2,
            .force = pullAt};
}

} // namespace roulis
