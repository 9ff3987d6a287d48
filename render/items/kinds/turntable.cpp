// A disc of the board's two woods in sectors, with arrows on its rim, and any walls that it carries.
#include "core/level/items/mechanisms.h"
#include "core/math/portable.h"
#include "render/items/fittings.h"
#include "render/items/mechanism_parts.h"

namespace roulis {
namespace {

void markTurntable(const ItemView& view, MarkBatch& marks) {
    const Item& disc = view.item;
    const Vec2 along =
        portable::direction(glm::radians(disc.headingDegrees + view.state.phase)) * disc.radius;
    marks.addEllipse(mechanismMark("DISC", MarkLayer::chequer), disc.position, along, leftOf(along),
                     {view.stage.theme.floor.colour, std::copysign(disc.radius, disc.speed)});
    if (isDriven(disc))
        addBadge(view, marks, disc.position + along * 0.45 + leftOf(along) * 0.3);
    shadeMovingWalls(view, marks);
}

void drawTurntable(const ItemView& view) {
    const Parameters& parameters = view.stage.level.parameters;
    drawMovingWalls(view, view.models[0]);
    if (const double hub = parameters.wallThickness / 2 + 0.03; view.item.amount > 0)
        drawModel(view.stage, view.models[1], brassMaterial(), {{view.item.position, 0}},
                  {hub, hub, parameters.wallHeight + 0.03});
}

} // namespace

ItemLook turntableLook() {
    return {.kind = ItemKind::turntable,
            .colour = 0xb08a3e,
            .makeModels = [] { return std::vector{blockModel(), postModel()}; },
            .drawBody = drawTurntable,
            .addMarks = markTurntable};
}

} // namespace roulis
