// What bowls, humps and slopes have in common.
#pragma once

#include "core/level/items/item_type.h"

namespace roulis {

constexpr ItemField reliefRadiusField{"radius", "Radius", "units", &Item::radius, 0.3, 10, 1.5};

constexpr ItemField reliefHeightField(std::string_view name, std::string_view label, double initial) {
    return {name, label, "units", &Item::amount, 0.01, 1, initial};
}

/// height (1 - r²/R²)², which meets the floor at its rim with no crease.
inline ReliefPoint bellAt(Vec2 offset, double radius, double height) {
    if (lengthSquared(offset) >= radius * radius)
        return {};
    const double rest = 1 - lengthSquared(offset) / (radius * radius);
    return {height * rest * rest, offset * (-4 * height * rest / (radius * radius))};
}

} // namespace roulis
