// Blades under a grille in the floor, and chevrons that run down the strip that they blow over.
#include "core/level/items/item_table.h"
#include "core/level/items/mechanisms.h"
#include "render/items/mechanism_parts.h"

namespace roulis {
namespace {

void markFan(const ItemView& view, MarkBatch& marks) {
    const Item& fan = view.item;
    const Vec2 ahead = rampDirection(fan);
    const Vec2 half{(fan.length + fan.radius) / 2, fan.radius};
    addStrip(view, marks, mechanismMark("DRAUGHT"), fan.position + ahead * (half.x - fan.radius), half,
             {half, view.state.lit ? std::sqrt(fan.amount) : 0, 0});
    marks.addDisc(mechanismMark("ROTOR", MarkLayer::glow), fan.position, std::min(fan.radius, 0.5) * 0.85,
                  wirePaint(view));
    if (isDriven(fan))
        addBadge(view, marks, fan.position);
}

} // namespace

ItemLook fanLook() {
    return {.kind = ItemKind::fan, .colour = 0x7fa8bf, .addMarks = markFan};
}

} // namespace roulis
