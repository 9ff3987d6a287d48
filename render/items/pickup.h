// The look that pickups share: an enamelled solid that hovers and turns. One that helps stands over a brass
// dish, and one that hinders over a red saw blade.
#pragma once

#include "render/items/item_look.h"

namespace roulis {

struct PickupShape {
    /// As lathe() takes them. The item's radius is 1.
    std::vector<Vec2> profile;
    int sides;
    /// It leans, so that its outline shows from above.
    double leanRadians = -0.95;
};

/// Gives the look its body, its marks and its light.
ItemLook asPickup(ItemLook look, const PickupShape& shape);

/// The item's amount, for a caption.
QString amountText(const Item& item);

} // namespace roulis
