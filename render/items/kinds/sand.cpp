// A cell of small dunes.
#include "render/items/item_look.h"

namespace roulis {

ItemLook sandLook() {
    return {.kind = ItemKind::sand, .colour = 0xd9a65a, .cellShader = "items/sand.frag"};
}

} // namespace roulis
