// An enamel plate with the symbol of its wire. Its rim tells its mode, and a timed one counts down round it.
#include "core/level/items/mechanisms.h"
#include "render/items/mechanism_parts.h"

namespace roulis {
namespace {

void markSwitch(const ItemView& view, MarkBatch& marks) {
    // In the order of SwitchMode.
    constexpr std::array<std::string_view, 4> rims{"ONCE", "TOGGLE", "TIMED", "HOLD"};
    marks.addDisc(mechanismMark(rims[static_cast<std::size_t>(switchModeOf(view.item))], MarkLayer::glow),
                  view.item.position, view.item.radius * 1.25, wirePaint(view, view.state.phase));
}

} // namespace

ItemLook switchLook() {
    return {.kind = ItemKind::switchPlate, .colour = 0xb5342a, .addMarks = markSwitch};
}

} // namespace roulis
