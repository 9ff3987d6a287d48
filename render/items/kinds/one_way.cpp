// A row of brass teeth that lean the way that the marble may go, over arrows in the floor.
#include "core/level/items/item_table.h"
#include "render/items/fittings.h"
#include "render/items/mechanism_parts.h"
#include "render/passes/models.h"

namespace roulis {
namespace {

void markOneWay(const ItemView& view, MarkBatch& marks) {
    addStrip(view, marks, mechanismMark("ARROWS"), view.item.position - rampDirection(view.item) * 0.38,
             {0.24, std::min(view.item.length / 2, 0.26)}, {});
}

void drawOneWay(const ItemView& view) {
    const Item& flap = view.item;
    const Vec2 ahead = rampDirection(flap);
    const double height = view.stage.level.parameters.wallHeight * 0.85;
    const Rotation facing = turnAbout({0, 0, 1}, glm::radians(flap.headingDegrees));
    const Rotation leaning = facing * turnAbout({0, 1, 0}, glm::mix(0.55, 1.53, view.state.phase));
    const Vec2 hinge = flap.position - ahead * (0.35 * height);
    const int teeth = std::max(static_cast<int>(flap.length * 4), 1);
    for (int tooth = 0; tooth < teeth; ++tooth)
        drawModel(
            view.stage, view.models[0], brassMaterial(),
            {{hinge + leftOf(ahead) * (0.9 * flap.length * ((tooth + 0.5) / teeth - 0.5)), 0.01}, leaning},
            {0.03, 0.72 * flap.length / teeth, height});
    drawModel(view.stage, view.models[0], enamelMaterial(Vec3(0.05)), {{hinge, 0}, facing},
              {0.08, flap.length, 0.03});
}

} // namespace

ItemLook oneWayLook() {
    return {.kind = ItemKind::oneWay,
            .colour = 0xb08a3e,
            .makeModels = [] { return std::vector{blockModel()}; },
            .drawBody = drawOneWay,
            .addMarks = markOneWay};
}

} // namespace roulis
