#include "core/level/items/item_table.h"
#include "core/level/items/relief_shapes.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

struct Easing {
    double value;
    double rate;
};

/// From 1 within `half` of the middle, smoothly to 0 at `skirt` beyond that.
Easing fadingAt(double place, double half, double skirt) {
    const double share = std::clamp((std::abs(place) - half) / skirt, 0.0, 1.0);
    return {1 - share * share * (3 - 2 * share), std::copysign(6 * share * (1 - share) / skirt, -place)};
}

/// Its top is half its height above the floor, and its foot as far below. All round, it comes back to the
/// floor within half its length, so no part of the skirt is steeper than the slope itself.
ReliefPoint inclineAt(const Item& slope, Vec2 offset) {
    const Vec2 ahead = rampDirection(slope);
    const double half = slope.length / 2;
    const double along = dot(offset, ahead);
    const double share = std::clamp(along / half, -1.0, 1.0);
    const Easing fall{slope.amount / 4 * share * (share * share - 3),
                      0.75 * slope.amount * (share * share - 1) / half};
    const Easing ends = fadingAt(along, half, half);
    const Easing sides = fadingAt(cross(ahead, offset), slope.radius, half);
    return {fall.value * ends.value * sides.value,
            ahead * ((fall.rate * ends.value + fall.value * ends.rate) * sides.value) +
                leftOf(ahead) * (fall.value * ends.value * sides.rate)};
}

} // namespace

ItemType slopeType() {
    return {.kind = ItemKind::slope,
            .name = "slope",
            .label = "Slope",
            .help = "The floor falls along its heading, and blends back all round",
            .fields = {headingField,
                       {"length", "Length", "units", &Item::length, 0.3, 20, 2},
                       {"radius", "Half width", "units", &Item::radius, 0.05, 10, 1},
                       reliefHeightField("height", "Height", 0.2)},
            .traits = {.bendsFloor = true},
            .levelFormat = 2,
            .reliefAt = inclineAt};
}

} // namespace roulis
