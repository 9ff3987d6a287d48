#include "core/level/reach/fence.h"

#include "core/level/items/item_table.h"
#include "core/level/items/mechanisms.h"
#include "core/level/reach/heights.h"

#include <algorithm>

namespace roulis {

bool Fence::holds(Vec2 point) const {
    return (from == to ? distance(from, point) : distanceBetween({from, to}, point)) <= reach;
}

bool Fence::letsIn(Vec2 point, double pitch) const {
    return onlyWay != Vec2(0) && dot(point - from, onlyWay) < halfDiagonal * pitch;
}

bool Fence::isMetFrom(const ItemMap& items, CellId cell) const {
    if (!item)
        return true;
    const ItemTraits& traits = traitsOf(items.level().items[*item]);
    return traits.isMechanism && !traits.isPlate ? isAtHeightOf(items, *item, middle(), cell)
                                                 : std::ranges::count(items.near(cell), *item) > 0;
}

Fence fenceOfWall(const Segment& wall, const Parameters& parameters, double pitch) {
    return {wall.from, wall.to, parameters.contactDistance() - halfDiagonal * pitch};
}

Fence fenceOfFlap(const Item& flap, const Parameters& parameters, double pitch) {
    Fence fence = fenceOfWall(barAcross(flap, flap.position), parameters, pitch);
    fence.onlyWay = rampDirection(flap);
    return fence;
}

Fence fenceRound(const Level& level, std::uint32_t item, double pitch) {
    const Item& met = level.items[item];
    return {met.position, met.position,
            meetingDistance(met, level.parameters.ballRadius) + halfDiagonal * pitch, item};
}

NearFences::NearFences(std::span<const Fence> fences, const Box& box) : fences_(fences) {
    for (std::uint32_t number = 0; number < fences.size(); ++number)
        if (fences[number].bounds().overlaps(box))
            near_.push_back(number);
}

std::uint32_t NearFences::at(Vec2 point) const {
    for (const std::uint32_t number : near_)
        if (fences_[number].holds(point))
            return fences_[number].isClear ? noFence : number;
    return noFence;
}

} // namespace roulis
