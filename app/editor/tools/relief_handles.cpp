#include "app/editor/tools/relief_handles.h"

#include "app/editor/symbols.h"
#include "app/editor/tools/tool.h"
#include "core/level/items/item_table.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

constexpr double reliefGripReach = 0.18;

/// On a slope, from its middle.
Vec2 offsetOfHandle(const Item& slope, ReliefHandle handle) {
    return handle == ReliefHandle::foot ? rampDirection(slope) * (slope.length / 2)
                                        : leftOf(rampDirection(slope)) * slope.radius;
}

void setWithinRange(Item& item, double Item::* value, double wanted) {
    const ItemField& field = *std::ranges::find(itemType(item.kind).fields, value, &ItemField::value);
    item.*value = std::clamp(std::round(wanted * 20) / 20, field.least, field.most);
}

} // namespace

std::optional<ReliefHandle> reliefHandleAt(const Item& item, Vec2 point) {
    if (!traitsOf(item).bendsFloor)
        return std::nullopt;
    const Vec2 offset = point - item.position;
    if (!isAimed(item))
        return std::abs(length(offset) - item.radius) < reliefGripReach ? std::optional(ReliefHandle::rim)
                                                                        : std::nullopt;
    for (const ReliefHandle handle : {ReliefHandle::foot, ReliefHandle::side})
        if (distance(offset, offsetOfHandle(item, handle)) < 1.5 * reliefGripReach)
            return handle;
    return std::nullopt;
}

void dragReliefHandle(Item& item, ReliefHandle handle, Vec2 to) {
    constexpr double stepDegrees = 15;
    const Vec2 offset = to - item.position;
    if (handle != ReliefHandle::foot)
        return setWithinRange(item, &Item::radius,
                              handle == ReliefHandle::rim ? length(offset)
                                                          : std::abs(cross(rampDirection(item), offset)));
    setWithinRange(item, &Item::length, 2 * length(offset));
    const double degrees =
        std::round(glm::degrees(std::atan2(offset.y, offset.x)) / stepDegrees) * stepDegrees;
    item.headingDegrees = std::fmod(degrees + 360, 360);
}

void showRelief(const Item& item, Colour colour, Overlay& overlay) {
    if (!traitsOf(item).bendsFloor)
        return;
    const Vec2 middle = item.position;
    if (!isAimed(item)) {
        overlay.ribbons.push_back(ringAround(middle, item.radius, colour));
        return addSymbol(overlay, Symbol::diamond, middle + Vec2(item.radius, 0), colour);
    }
    const Vec2 foot = offsetOfHandle(item, ReliefHandle::foot);
    const Vec2 side = offsetOfHandle(item, ReliefHandle::side);
    const Vec2 barb = rampDirection(item) * 0.2;
    const Vec2 tip = middle + foot * 0.7;
    overlay.ribbons.push_back({{middle + foot + side, middle - foot + side, middle - foot - side,
                                middle + foot - side, middle + foot + side},
                               0.05,
                               colour});
    overlay.ribbons.push_back({{middle - foot * 0.7, tip}, 0.05, colour});
    overlay.ribbons.push_back({{tip - barb + leftOf(barb), tip, tip - barb - leftOf(barb)}, 0.05, colour});
    addSymbol(overlay, Symbol::diamond, middle + foot, colour);
    addSymbol(overlay, Symbol::diamond, middle + side, colour);
}

} // namespace roulis
