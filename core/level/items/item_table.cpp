#include "core/level/items/item_table.h"

#include "core/math/portable.h"
#include "core/math/segment.h"

#include <algorithm>

namespace roulis {

// Each is in kinds/.
ItemType timeType(), massType(), frictionType(), restitutionType(), holeType(), checkpointType(),
    bumperType(), iceType(), sandType(), hopType(), rampType(), pearlType(), switchType(), gateType(),
    oneWayType(), fanType(), magnetType(), turntableType(), sliderType(), crumbleType(), portalType(),
    cannonType(), bowlType(), humpType(), slopeType();

std::span<const ItemType> itemTypes() {
    static const std::vector<ItemType> table{
        timeType(),       massType(),   frictionType(),  restitutionType(), holeType(),
        checkpointType(), bumperType(), iceType(),       sandType(),        hopType(),
        rampType(),       pearlType(),  switchType(),    gateType(),        oneWayType(),
        fanType(),        magnetType(), turntableType(), sliderType(),      crumbleType(),
        portalType(),     cannonType(), bowlType(),      humpType(),        slopeType()};
    return table;
}

const ItemType& itemType(ItemKind kind) {
    return itemTypes()[static_cast<std::size_t>(kind)];
}

bool anyItem(std::span<const Item> items, bool ItemTraits::* trait) {
    return std::ranges::any_of(items, [&](const Item& item) { return traitsOf(item).*trait; });
}

bool isAimed(const Item& item) {
    return std::ranges::count(itemType(item.kind).fields, &Item::headingDegrees, &ItemField::value) > 0;
}

Item makeItem(ItemKind kind, Vec2 position) {
    Item item{kind, position};
    for (const ItemField& field : itemType(kind).fields)
        item.*field.value = field.initial;
    return item;
}

std::span<const ScatterShare> scatterShares() {
    static constexpr std::array<ScatterShare, 9> table{{{"bonuses", "Bonuses", &Scatter::bonuses},
                                                        {"holes", "Holes", &Scatter::holes},
                                                        {"checkpoints", "Checkpoints", &Scatter::checkpoints},
                                                        {"bumpers", "Bumpers", &Scatter::bumpers},
                                                        {"ice", "Ice", &Scatter::ice},
                                                        {"sand", "Sand", &Scatter::sand},
                                                        {"pearls", "Pearls", &Scatter::pearls, true},
                                                        {"machines", "Machines", &Scatter::machines, true},
                                                        {"locks", "Locks and keys", &Scatter::locks, true}}};
    return table;
}

std::vector<Vec2> patrolLine(const Item& item) {
    std::vector<Vec2> line{item.position};
    for (const Vec2 offset : item.patrol)
        line.push_back(item.position + offset);
    return line;
}

bool isPatrolling(const Item& item) {
    return traitsOf(item).isSolid && item.speed > 0 &&
           std::ranges::any_of(item.patrol, [](Vec2 offset) { return offset != Vec2(0); });
}

bool isObstacle(const Item& item) {
    return traitsOf(item).blocks() && !isPatrolling(item);
}

double meetingDistance(const Item& item, double ballRadius) {
    return traitsOf(item).isUnderfoot() ? item.radius : item.radius + ballRadius;
}

double distanceToItem(const Item& item, Vec2 point) {
    const Vec2 relative = point - item.position;
    double nearest = length(relative);
    if (!isPatrolling(item))
        return nearest;
    Vec2 from{0};
    for (const Vec2 to : item.patrol) {
        if (to != from)
            nearest = std::min(nearest, distanceBetween({from, to}, relative));
        from = to;
    }
    return nearest;
}

Vec2 rampDirection(const Item& ramp) {
    return portable::direction(ramp.headingDegrees * radiansPerDegree);
}

} // namespace roulis
