// A cell of cracked frost.
#include "render/items/item_look.h"

namespace roulis {

ItemLook iceLook() {
    return {.kind = ItemKind::ice, .colour = 0xa8dcff, .cellShader = "items/ice.frag"};
}

} // namespace roulis
