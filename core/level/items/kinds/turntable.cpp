#include "core/level/items/mechanisms.h"
#include "core/math/portable.h"

namespace roulis {
namespace {

void addSpokes(const Item& disc, const ItemState& state, std::vector<Segment>& walls) {
    for (int spoke = 0; spoke < static_cast<int>(disc.amount); ++spoke) {
        const double degrees = disc.headingDegrees + state.phase + 360 * spoke / disc.amount;
        walls.push_back(
            {disc.position, disc.position + portable::direction(degrees * radiansPerDegree) * disc.radius});
    }
}

} // namespace

ItemType turntableType() {
    return {.kind = ItemKind::turntable,
            .name = "turntable",
            .label = "Turntable",
            .help = "A turning disc that drags the marble round, and may carry walls from its hub to its rim",
            .fields = {radiusField(1.4),
                       {"speed", "Turn speed", "°/s", &Item::speed, -360, 360, 45},
                       {"walls", "Walls", "", &Item::amount, 0, 6, 0, true},
                       headingField,
                       wireField(0, 0),
                       powerField},
            .traits = {.isMechanism = true},
            .levelFormat = 2,
            .addWalls = addSpokes};
}

} // namespace roulis
