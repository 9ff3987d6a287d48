// A wall in the colour of its wire, which sinks into a slot between two posts.
#include "core/level/items/item_table.h"
#include "core/level/items/mechanisms.h"
#include "render/items/fittings.h"
#include "render/items/mechanism_parts.h"

namespace roulis {
namespace {

void markGate(const ItemView& view, MarkBatch& marks) {
    const Item& gate = view.item;
    addStrip(view, marks, mechanismMark("SLOT"), gate.position,
             {view.stage.level.parameters.wallThickness / 2 + 0.04, gate.length / 2}, wirePaint(view));
    for (const double side : {-0.26, 0.26})
        addBadge(view, marks, gate.position + rampDirection(gate) * side);
    shadeMovingWalls(view, marks);
}

void drawGate(const ItemView& view) {
    const Parameters& parameters = view.stage.level.parameters;
    const Segment line = barAcross(view.item, view.item.position);
    if (view.state.phase < 1) // Seen from its end, a cap in the floor would pass for a shut gate.
        drawMovingWall(view, view.models[0], line, wireMaterial(view.item), 1 - view.state.phase);
    const double post = parameters.wallThickness / 2 + 0.03;
    for (const Vec2 end : {line.from, line.to})
        drawModel(view.stage, view.models[1], wireMaterial(view.item), {{end, 0}},
                  {post, post, parameters.wallHeight + 0.06});
}

} // namespace

ItemLook gateLook() {
    return {.kind = ItemKind::gate,
            .colour = 0xb5342a,
            .makeModels = [] { return std::vector{blockModel(), postModel()}; },
            .drawBody = drawGate,
            .addMarks = markGate};
}

} // namespace roulis
