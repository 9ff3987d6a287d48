#include "core/level/items/mechanisms.h"

#include "core/level/items/item_table.h"
#include "core/math/portable.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace roulis {

bool isDriven(const Item& item) {
    return item.wire != 0 && !traitsOf(item).isPlate;
}

bool opensGoal(const Item& item) {
    return item.mode != 0 && traitsOf(item).isCounted;
}

bool isPlatform(const Item& item) {
    return item.mode != 0 && traitsOf(item).slides;
}

bool hasMechanisms(std::span<const Item> items) {
    return anyItem(items, &ItemTraits::isMechanism) || std::ranges::any_of(items, opensGoal);
}

ItemState restingState(const Item& item) {
    const ItemTraits& traits = traitsOf(item);
    return {.position = item.position,
            .lit = traits.isMechanism && !traits.isPlate && hasPower(item, 0),
            .phase = traits.shutsWay ? item.inverted : 0};
}

Segment barAcross(const Item& item, Vec2 middle) {
    const Vec2 half = leftOf(rampDirection(item)) * (item.length / 2);
    return {middle - half, middle + half};
}

void layAcross(Item& item, const Segment& line) {
    const Vec2 ahead = leftOf(line.to - line.from);
    item.position = line.middle();
    item.headingDegrees = std::round(portable::atan2(ahead.y, ahead.x) / radiansPerDegree * 100) / 100 + 0.0;
    item.length = std::clamp(std::round(line.length() * 100) / 100, 0.1, 20.0);
}

double extentOf(const Item& item) {
    return item.radius + (itemType(item.kind).force != nullptr ? item.length : item.length / 2);
}

std::vector<Segment> trackOf(const Item& slider) {
    std::vector<Segment> track;
    Vec2 from = slider.position;
    for (const Vec2 to : patrolLine(slider))
        if (to != from)
            track.push_back({std::exchange(from, to), to});
    if (track.empty())
        track.push_back({from, from});
    return track;
}

Vec2 pointOnTrack(const Item& slider, double along) {
    Vec2 from{0};
    for (const Vec2 to : slider.patrol) {
        const double piece = distance(from, to);
        if (along < piece)
            return slider.position + from + (to - from) * (along / piece);
        along -= piece;
        from = to;
    }
    return slider.position + from;
}

double trackLength(const Item& slider) {
    double total = 0;
    Vec2 from{0};
    for (const Vec2 to : slider.patrol)
        total += distance(std::exchange(from, to), to);
    return total;
}

} // namespace roulis
