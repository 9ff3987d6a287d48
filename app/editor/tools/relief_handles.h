// What the item tool does for bowls, humps and slopes: their outlines, and the handles that size them.
#pragma once

#include "render/frame.h"

namespace roulis {

enum class ReliefHandle {
    rim,  ///< Anywhere on that of a bowl or a hump.
    foot, ///< Of a slope. It sets the heading and the length.
    side,
};

/// None unless the item is relief, and the point is on one of its handles.
std::optional<ReliefHandle> reliefHandleAt(const Item& item, Vec2 point);
void dragReliefHandle(Item& item, ReliefHandle handle, Vec2 to);

/// Adds nothing for an item that is not relief.
void showRelief(const Item& item, Colour colour, Overlay& overlay);

} // namespace roulis
