// A well with a brass lip, painted on the floor.
#include "render/items/item_look.h"
#include "render/passes/marks.h"

namespace roulis {
namespace {

void markHole(const ItemView& view, MarkBatch& marks) {
    marks.addDisc({MarkLayer::opening, "items/hole.frag"}, view.state.position, view.item.radius * 1.15,
                  {view.colour, 1});
}

} // namespace

ItemLook holeLook() {
    return {.kind = ItemKind::hole, .addMarks = markHole};
}

} // namespace roulis
