// A whirl in a brass ring. The two of a pair share a colour and a symbol.
#include "core/math/portable.h"
#include "render/items/fittings.h"
#include "render/items/mechanism_parts.h"

namespace roulis {
namespace {

void markPortal(const ItemView& view, MarkBatch& marks) {
    marks.addDisc(mechanismMark("WHIRL", MarkLayer::glow), view.item.position, view.item.radius * 1.15,
                  wirePaint(view, view.state.phase));
}

void drawPortal(const ItemView& view) {
    const Item& portal = view.item;
    drawModel(view.stage, view.models[0], brassMaterial(), {{portal.position, 0}},
              {Vec2(portal.radius * 1.15), 0.3});
    for (int stud = 0; stud < 6; ++stud)
        drawModel(view.stage, view.models[1], wireMaterial(portal),
                  {{portal.position + portable::direction(stud * pi / 3) * (portal.radius * 1.2), 0}},
                  {0.035, 0.035, 0.08 + 0.3 * view.state.phase});
}

} // namespace

ItemLook portalLook() {
    return {.kind = ItemKind::portal,
            .colour = 0x7645a3,
            .makeModels = [] { return std::vector{rimModel(), postModel()}; },
            .drawBody = drawPortal,
            .addMarks = markPortal};
}

} // namespace roulis
