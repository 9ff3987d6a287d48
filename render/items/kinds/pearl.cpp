// A pale sphere over an inlaid scallop, which shows it on a pale floor and cannot be taken for a hole.
#include "core/level/items/mechanisms.h"
#include "core/math/portable.h"
#include "render/items/mechanism_parts.h"
#include "render/items/pickup.h"
#include "render/passes/marks.h"

namespace roulis {
namespace {

constexpr Mark scallopMark{MarkLayer::emblem, "mark.frag", "SCALLOP"};

} // namespace

ItemLook pearlLook() {
    constexpr int rings = 12;
    std::vector<Vec2> halfCircle;
    for (int ring = 0; ring <= rings; ++ring)
        halfCircle.push_back(portable::direction(pi * ring / rings - pi / 2));
    ItemLook look = asPickup({.kind = ItemKind::pearl, .colour = 0xffe4ee}, {halfCircle, 24});
    look.addMarks = [](const ItemView& view, MarkBatch& marks) {
        if (opensGoal(view.item)) // It lies on a grating like the goal's.
            marks.addDisc(mechanismMark("GRATING"), view.state.position, view.item.radius * 2.1, {});
        else
            marks.addDisc(scallopMark, view.state.position, view.item.radius * 2.1, {});
    };
    return look;
}

} // namespace roulis
