// A capped wall on its track, or a round deck of planks on a rail that spans the holes.
#include "core/level/items/item_table.h"
#include "core/level/items/mechanisms.h"
#include "render/items/mechanism_parts.h"

namespace roulis {
namespace {

void markSlider(const ItemView& view, MarkBatch& marks) {
    const Item& slider = view.item;
    if (!isPlatform(slider)) {
        shadeMovingWalls(view, marks);
        if (isDriven(slider))
            for (const double side : {-0.26, 0.26})
                addBadge(view, marks, view.state.position + rampDirection(slider) * side);
        return;
    }
    // These are over the holes, and under the marble's shadow.
    for (const Segment& piece : trackOf(slider))
        if (const Vec2 half = (piece.to - piece.from) / 2.0; half != Vec2(0))
            marks.addEllipse(mechanismMark("CABLE", MarkLayer::shadow), piece.middle(), half,
                             normalize(leftOf(half)) * 0.05, {});
    marks.addDisc(mechanismMark("DECK", MarkLayer::shadow), view.state.position, extentOf(slider),
                  wirePaint(view));
}

void drawSlider(const ItemView& view) {
    drawMovingWalls(view, view.models[0]);
}

} // namespace

ItemLook sliderLook() {
    return {.kind = ItemKind::slider,
            .colour = 0xb08a3e,
            .makeModels = [] { return std::vector{blockModel()}; },
            .drawBody = drawSlider,
            .addMarks = markSlider};
}

} // namespace roulis
