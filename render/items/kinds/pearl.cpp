// A pale sphere over a dark spot, which shows it on a pale floor.
#include "core/math/portable.h"
#include "render/items/pickup.h"
#include "render/passes/marks.h"

namespace roulis {

ItemLook pearlLook() {
    constexpr int rings = 12;
    std::vector<Vec2> halfCircle;
    for (int ring = 0; ring <= rings; ++ring)
        halfCircle.push_back(portable::direction(pi * ring / rings - pi / 2));
    ItemLook look = asPickup({.kind = ItemKind::pearl, .colour = 0xffe4ee}, {halfCircle, 24});
    look.addMarks = [](const ItemView& view, MarkBatch& marks) {
        marks.addDisc(shadowMark, view.state.position, view.item.radius * 2.6, {0.05, 0.03, 0.16, 0.95});
    };
    return look;
}

} // namespace roulis
