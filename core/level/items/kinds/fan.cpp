#include "core/level/items/item_table.h"
#include "core/level/items/mechanisms.h"

namespace roulis {
namespace {

/// It is even over a strip that starts at the back of the fan.
Vec2 draughtAt(const Item& fan, Vec2 point) {
    const Vec2 ahead = rampDirection(fan);
    const Vec2 offset = point - fan.position;
    const bool isInside = dot(offset, ahead) >= -fan.radius && dot(offset, ahead) <= fan.length &&
                          std::abs(cross(ahead, offset)) <= fan.radius;
    return isInside ? ahead * fan.amount : Vec2(0);
}

} // namespace

ItemType fanType() {
    return {.kind = ItemKind::fan,
            .name = "fan",
            .label = "Fan",
            .help = "Blows the marble along its heading. A heavy marble feels it less",
            .fields = {headingField,
                       {"strength", "Strength", "", &Item::amount, 0.1, 100, 4},
                       lengthField("Reach", 2),
                       {"radius", "Half width", "units", &Item::radius, 0.05, 5, 0.45},
                       wireField(0, 0),
                       powerField},
            .traits = {.isMechanism = true},
            .levelFormat = 2,
            .force = draughtAt};
}

} // namespace roulis
