#include "core/level/items/mechanisms.h"

namespace roulis {
namespace {

void addFlap(const Item& flap, const ItemState& /*state*/, std::vector<Segment>& walls) {
    walls.push_back(barAcross(flap, flap.position));
}

} // namespace

ItemType oneWayType() {
    return {.kind = ItemKind::oneWay,
            .name = "one-way",
            .label = "One-way flap",
            .help = "A flap that lets the marble through along its heading, and never back",
            .fields = {headingField, lengthField("Width", 1)},
            .traits = {.isMechanism = true, .isOneWay = true},
            .levelFormat = 2,
            .addWalls = addFlap};
}

} // namespace roulis
