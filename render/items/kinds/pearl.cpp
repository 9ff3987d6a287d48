// A pale sphere.
#include "core/math/portable.h"
#include "render/items/pickup.h"

namespace roulis {

ItemLook pearlLook() {
    constexpr int rings = 12;
    std::vector<Vec2> halfCircle;
    for (int ring = 0; ring <= rings; ++ring)
        halfCircle.push_back(portable::direction(pi * ring / rings - pi / 2));
    return asPickup({.kind = ItemKind::pearl, .colour = 0xffe4ee}, {halfCircle, 24});
}

} // namespace roulis
