#include "core/level/items/item_table.h"

namespace roulis {
namespace {

constexpr double slowestOnRamp = 0.2;

/// It sets the speed along its heading, and does nothing to a marble that rolls the other way.
void throwMarble(const Item& ramp, ItemEncounter& marble) {
    const Vec2 ahead = rampDirection(ramp);
    const double speed = dot(marble.velocity(), ahead);
    if (speed >= slowestOnRamp)
        marble.launch(marble.velocity() + ahead * (ramp.speed - speed));
}

} // namespace

ItemType rampType() {
    return {.kind = ItemKind::ramp,
            .name = "ramp",
            .label = "Ramp",
            .help = "Throws a marble that rolls on to it along its heading, anticlockwise from east",
            .fields = {headingField,
                       heightField,
                       {"speed", "Throw speed", "units/s", &Item::speed, 0.5, 50, 3},
                       radiusField(0.25)},
            .traits = {.throws = true},
            .meet = throwMarble};
}

} // namespace roulis
