// What 0.1.0 said of its kinds of item. ItemTraits says the same of every kind.
#pragma once

#include "core/level/items/item.h"

namespace roulis {

/// Taken by touching it.
constexpr bool isBonus(ItemKind kind) {
    return kind <= ItemKind::restitution || kind == ItemKind::hop;
}

/// Lets the marble leave the floor.
constexpr bool isLauncher(ItemKind kind) {
    return kind == ItemKind::hop || kind == ItemKind::ramp;
}

/// Covers the whole of the cell that holds its position.
constexpr bool isSurface(ItemKind kind) {
    return kind == ItemKind::ice || kind == ItemKind::sand;
}

} // namespace roulis
