// A chrome post, whose cap flashes when it is hit.
#include "render/items/fittings.h"
#include "render/items/item_look.h"
#include "render/passes/marks.h"
#include "render/passes/models.h"

namespace roulis {
namespace {

std::vector<Triangles> bumperModels() {
    return {postModel(), lathe({{0.9, 0}, {1.06, 0.12}, {1, 0.32}, {0.7, 0.5}, {0.3, 0.57}, {0, 0.58}}, 16)};
}

void drawBumper(const ItemView& view) {
    const double radius = view.item.radius;
    const double height = view.stage.level.parameters.ballRadius * 1.2;
    const Material cap =
        view.state.lit ? glowingMaterial({1, 0.5, 0.12}, 5) : glowingMaterial(view.colour * 0.8, 0.1);
    drawModel(view.stage, view.models[0], chromeMaterial, {{view.state.position, 0}},
              {radius, radius, height});
    drawModel(view.stage, view.models[1], cap, {{view.state.position, height}}, Vec3(radius));
}

void markBumper(const ItemView& view, MarkBatch& marks) {
    marks.addShadow(view.stage, {view.state.position, view.item.radius}, view.item.radius * 1.1, 1);
}

} // namespace

ItemLook bumperLook() {
    return {.kind = ItemKind::bumper,
            .colour = 0xe8281e,
            .makeModels = bumperModels,
            .drawBody = drawBumper,
            .addMarks = markBumper};
}

} // namespace roulis
