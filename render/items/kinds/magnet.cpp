// A horseshoe in the floor, among iron filings that show its reach. Ripples run the way that it pulls.
#include "core/level/items/mechanisms.h"
#include "render/items/mechanism_parts.h"

namespace roulis {
namespace {

void markMagnet(const ItemView& view, MarkBatch& marks) {
    const Item& magnet = view.item;
    marks.addDisc(mechanismMark("FILINGS"), magnet.position, magnet.radius,
                  {magnet.radius, view.state.lit ? std::copysign(1, magnet.amount) : 0, 0, 0});
    marks.addDisc(mechanismMark("HORSESHOE", MarkLayer::glow), magnet.position, std::min(magnet.radius, 0.3),
                  {linearColour(magnet.amount < 0 ? 0x285fae : 0xb5342a), 0});
    if (isDriven(magnet))
        addBadge(view, marks, magnet.position + Vec2(0, 0.36));
}

} // namespace

ItemLook magnetLook() {
    return {.kind = ItemKind::magnet, .colour = 0xb5342a, .addMarks = markMagnet};
}

} // namespace roulis
