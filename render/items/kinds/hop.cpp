// Two arrowheads, one above the other.
#include "render/items/pickup.h"

namespace roulis {

ItemLook hopLook() {
    const std::vector<Vec2> chevrons{{0, -0.9}, {1, -1.15}, {1, -1.15}, {0, 0.1},
                                     {0, 0.1},  {1, -0.1},  {1, -0.1},  {0, 1.25}};
    return asPickup({.kind = ItemKind::hop, .colour = 0x6fc400, .gaugeColour = 0x6ccb7a}, {chevrons, 12});
}

} // namespace roulis
