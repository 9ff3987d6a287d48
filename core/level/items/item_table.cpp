#include "core/level/items/item_table.h"

#include "core/math/segment.h"

#include <algorithm>

namespace roulis {
namespace {

std::vector<ItemType> makeTable() {
    using enum ItemKind;
    const auto radius = [](double initial) {
        return ItemField{"radius", "Radius", "units", &Item::radius, 0.05, 5, initial};
    };
    const auto factor = [](std::string_view label, double least, double most, double initial) {
        return ItemField{"factor", label, "×", &Item::amount, least, most, initial};
    };
    const auto bounce = [](double initial) {
        return ItemField{"restitution", "Restitution", "", &Item::amount, 0, 2, initial};
    };
    const ItemField extra{"seconds", "Extra time", "s", &Item::amount, 0.1, 600, 5};
    const ItemField duration{"duration", "Lasts", "s", &Item::seconds, 0.1, 600, 6};
    const ItemField speed{"speed", "Patrol speed", "units/s", &Item::speed, 0, 20, 1};
    const ItemField height{"height", "Height", "units", &Item::amount, 0.05, 20, 0.9};
    const ItemField heading{"heading", "Heading", "degrees", &Item::headingDegrees, -360, 360, 0};
    const ItemField thrown{"speed", "Throw speed", "units/s", &Item::speed, 0.5, 50, 3};
    return {
        {time, "time", "Extra time", "Puts seconds back on the clock", {extra, radius(0.2)}},
        {mass,
         "mass",
         "Mass",
         "Makes the marble heavier or lighter for a while; a heavy one rolls faster",
         {factor("Mass", 0.05, 20, 3), duration, radius(0.2)}},
        {friction,
         "friction",
         "Friction",
         "Changes the drag for a while",
         {factor("Friction", 0, 20, 0.3), duration, radius(0.2)}},
        {restitution,
         "restitution",
         "Bounce",
         "Changes how the marble comes off walls for a while",
         {bounce(0.9), duration, radius(0.2)}},
        {hole,
         "hole",
         "Hole",
         "The marble drops in when its centre is over it, and returns to the last checkpoint",
         {radius(0.3)}},
        {checkpoint,
         "checkpoint",
         "Checkpoint",
         "Where the marble returns to, once it has touched it",
         {radius(0.3)}},
        {bumper,
         "bumper",
         "Bumper",
         "An upright cylinder that kicks the marble, and may patrol a path",
         {radius(0.18), bounce(1.2), speed},
         true},
        {ice, "ice", "Ice", "A cell with almost no drag", {factor("Friction", 0, 1, 0.1)}},
        {sand, "sand", "Sand", "A cell with heavy drag", {factor("Friction", 1, 50, 4)}},
        {hop,
         "hop",
         "Hop",
         "Lets the player jump for a while; it comes back once it has worn off",
         {height, duration, radius(0.2)}},
        {ramp,
         "ramp",
         "Ramp",
         "Throws a marble that rolls on to it along its heading, anticlockwise from east",
         {heading, height, thrown, radius(0.25)}},
    };
}

} // namespace

std::span<const ItemType> itemTypes() {
    static const std::vector<ItemType> table = makeTable();
    return table;
}

const ItemType& itemType(ItemKind kind) {
    return itemTypes()[static_cast<std::size_t>(kind)];
}

Item makeItem(ItemKind kind, Vec2 position) {
    Item item{kind, position};
    for (const ItemField& field : itemType(kind).fields)
        item.*field.value = field.initial;
    return item;
}

std::span<const ScatterShare> scatterShares() {
    static constexpr std::array<ScatterShare, 6> table{{{"bonuses", "Bonuses", &Scatter::bonuses},
                                                        {"holes", "Holes", &Scatter::holes},
                                                        {"checkpoints", "Checkpoints", &Scatter::checkpoints},
                                                        {"bumpers", "Bumpers", &Scatter::bumpers},
                                                        {"ice", "Ice", &Scatter::ice},
                                                        {"sand", "Sand", &Scatter::sand}}};
    return table;
}

std::vector<Vec2> patrolLine(const Item& item) {
    std::vector<Vec2> line{item.position};
    for (const Vec2 offset : item.patrol)
        line.push_back(item.position + offset);
    return line;
}

bool isPatrolling(const Item& item) {
    return item.kind == ItemKind::bumper && item.speed > 0 &&
           std::ranges::any_of(item.patrol, [](Vec2 offset) { return offset != Vec2(0); });
}

bool isObstacle(const Item& item) {
    return item.kind == ItemKind::hole || (item.kind == ItemKind::bumper && !isPatrolling(item));
}

double meetingDistance(const Item& item, double ballRadius) {
    return item.kind == ItemKind::hole || item.kind == ItemKind::ramp ? item.radius
                                                                      : item.radius + ballRadius;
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

} // namespace roulis
