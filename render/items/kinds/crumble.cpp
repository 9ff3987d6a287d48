// A cracked slab, whose pieces part and then drop into a well.
#include "render/items/mechanism_parts.h"

namespace roulis {
namespace {

void markCrumble(const ItemView& view, MarkBatch& marks) {
    const Item& slab = view.item;
    if (view.state.phase >= 1)
        marks.addDisc({MarkLayer::opening, "items/hole.frag"}, slab.position, slab.radius * 1.15,
                      {0, 0, 0, 1});
    marks.addDisc(mechanismMark("SLAB", view.state.phase >= 1 ? MarkLayer::shadow : MarkLayer::emblem),
                  slab.position, slab.radius * 1.08, {slab.radius, 0, 0, view.state.phase});
}

} // namespace

ItemLook crumbleLook() {
    return {.kind = ItemKind::crumble, .colour = 0x9a8f80, .addMarks = markCrumble};
}

} // namespace roulis
