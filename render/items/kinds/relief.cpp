// Bowls, humps and slopes have no body and no paint. They are drawn as the floor: see relief.glsl.
#include "render/items/item_look.h"

namespace roulis {

ItemLook bowlLook() {
    return {.kind = ItemKind::bowl, .colour = 0x8a6a44};
}

ItemLook humpLook() {
    return {.kind = ItemKind::hump, .colour = 0xe0c497};
}

ItemLook slopeLook() {
    return {.kind = ItemKind::slope, .colour = 0xb8976a};
}

} // namespace roulis
