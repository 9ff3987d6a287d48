// A flag on a diamond. Both take on its colour while the marble would return to it.
#include "render/items/fittings.h"
#include "render/items/item_look.h"
#include "render/passes/marks.h"

namespace roulis {
namespace {

void drawCheckpoint(const ItemView& view) {
    drawFlag(view.stage, view.models, view.state.position, 0.7,
             view.state.lit ? view.colour * 1.4 : Vec3(0.55));
}

void markCheckpoint(const ItemView& view, MarkBatch& marks) {
    marks.addDisc({MarkLayer::emblem, "items/checkpoint.frag"}, view.state.position, view.item.radius * 1.1,
                  {view.colour, view.state.lit ? 1 : 0});
}

} // namespace

ItemLook checkpointLook() {
    return {.kind = ItemKind::checkpoint,
            .colour = 0x2f62b4,
            .gaugeColour = 0x6aa2ff,
            .makeModels = flagModels,
            .drawBody = drawCheckpoint,
            .addMarks = markCheckpoint};
}

} // namespace roulis
