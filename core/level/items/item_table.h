// One row for each kind of item. The editor's tools and panel, and the file reader's checks, come from it.
#pragma once

#include "core/level/items/item_type.h"

#include <array>
#include <span>
#include <string_view>

namespace roulis {

/// In the order of ItemKind.
std::span<const ItemType> itemTypes();
const ItemType& itemType(ItemKind kind);

inline const ItemTraits& traitsOf(ItemKind kind) {
    return itemType(kind).traits;
}

inline const ItemTraits& traitsOf(const Item& item) {
    return traitsOf(item.kind);
}

/// Whether any of the items has the trait.
bool anyItem(std::span<const Item> items, bool ItemTraits::* trait);

/// Whether its heading matters.
bool isAimed(const Item& item);

/// With each field at its initial value.
Item makeItem(ItemKind kind, Vec2 position);

/// One of a Scatter's shares.
struct ScatterShare {
    std::string_view name;
    std::string_view label;
    double Scatter::* value;
    bool isExtra =
        false; ///< It is 0 unless it is asked for by name, so that older scatters stay as they were.
};

std::span<const ScatterShare> scatterShares();

/// The item's position, then the points of its patrol, in the board's frame.
std::vector<Vec2> patrolLine(const Item& item);

/// Whether it is a bumper that leaves its place.
bool isPatrolling(const Item& item);

/// Whether the marble must always go round it: a hole, or a bumper that stands still.
bool isObstacle(const Item& item);

/// How near the marble's centre comes to the item's when they meet. A hole or a ramp must be under the
/// centre.
double meetingDistance(const Item& item, double ballRadius);

/// From the point to the nearest place that the item's centre ever takes.
double distanceToItem(const Item& item, Vec2 point);

/// The way that a ramp throws, or that any other item heads, of unit length.
Vec2 rampDirection(const Item& ramp);

} // namespace roulis
