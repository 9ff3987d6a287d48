#include "render/items/item_look.h"

#include "render/theme.h"

namespace roulis {

// Each is in kinds/.
ItemLook timeLook(), massLook(), frictionLook(), restitutionLook(), holeLook(), checkpointLook(),
    bumperLook(), iceLook(), sandLook(), hopLook(), rampLook(), pearlLook(), switchLook(), gateLook(),
    oneWayLook(), fanLook(), magnetLook(), turntableLook(), sliderLook(), crumbleLook(), portalLook(),
    cannonLook(), bowlLook(), humpLook(), slopeLook();

std::span<const ItemLook> itemLooks() {
    static const std::array table{
        timeLook(),       massLook(),   frictionLook(),  restitutionLook(), holeLook(),
        checkpointLook(), bumperLook(), iceLook(),       sandLook(),        hopLook(),
        rampLook(),       pearlLook(),  switchLook(),    gateLook(),        oneWayLook(),
        fanLook(),        magnetLook(), turntableLook(), sliderLook(),      crumbleLook(),
        portalLook(),     cannonLook(), bowlLook(),      humpLook(),        slopeLook()};
    return table;
}

const ItemLook& lookOf(ItemKind kind) {
    return itemLooks()[static_cast<std::size_t>(kind)];
}

bool hinders(const Item& item, const Parameters& parameters) {
    const ItemLook& look = lookOf(item.kind);
    return look.hinders != nullptr && look.hinders(item, parameters);
}

Vec3 colourOf(ItemKind kind) {
    return linearColour(lookOf(kind).colour);
}

} // namespace roulis
