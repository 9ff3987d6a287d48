// An iron mortar that rears up as its fuse burns, and a target where it lands the marble.
#include "core/level/items/item_table.h"
#include "core/level/reach/leaps.h"
#include "render/items/fittings.h"
#include "render/items/mechanism_parts.h"
#include "render/passes/models.h"

namespace roulis {
namespace {

void markCannon(const ItemView& view, MarkBatch& marks) {
    const Item& cannon = view.item;
    const Vec2 landing = rampLanding(cannon, view.stage.level.parameters);
    const double range = std::min(distance(landing, cannon.position), 200.0);
    marks.addDisc(shadowMark, cannon.position, cannon.radius * 1.9, {0, 0, 0, 0.6});
    marks.addDisc(mechanismMark("LANDING"), landing, 0.3, {});
    addStrip(view, marks, mechanismMark("DOTS"), cannon.position + rampDirection(cannon) * (range / 2),
             {std::max(range / 2 - 0.3, 0.0), 0.04}, {range, 0, 0, 0});
}

void drawCannon(const ItemView& view) {
    const Item& cannon = view.item;
    const Parameters& parameters = view.stage.level.parameters;
    const double bore =
        std::max(cannon.radius, parameters.ballRadius) * (0.85 + 0.25 * std::min(4 * view.state.phase, 1.0));
    // At rest it lies low, so that its heading shows from above.
    const double lean =
        glm::mix(1.15, std::atan2(cannon.speed, launchSpeed(cannon, parameters)), view.state.phase);
    const Rotation aim =
        turnAbout({0, 0, 1}, glm::radians(cannon.headingDegrees)) * turnAbout({0, 1, 0}, lean);
    const Vec3 breech{cannon.position, bore * 0.85};
    drawModel(view.stage, view.models[0], brassMaterial(), {{cannon.position, 0}},
              {Vec2(cannon.radius * 1.15), 0.4});
    drawModel(view.stage, view.models[1], enamelMaterial(view.colour * 0.6), {breech, aim}, Vec3(bore));
    for (const double along : {0.1, 1.2})
        drawModel(view.stage, view.models[0], brassMaterial(), {breech + aim * Vec3(0, 0, along * bore), aim},
                  Vec3(bore));
}

} // namespace

ItemLook cannonLook() {
    return {.kind = ItemKind::cannon,
            .colour = 0x4a4a52,
            .makeModels =
                [] {
                    return std::vector{rimModel(), lathe({{0, -1.1},
                                                          {0.6, -0.95},
                                                          {1, -0.45},
                                                          {1.08, 0},
                                                          {1, 1.3},
                                                          {1, 1.3},
                                                          {0.86, 1.3},
                                                          {0.86, 1.3},
                                                          {0.86, 0},
                                                          {0, 0}},
                                                         20)};
                },
            .drawBody = drawCannon,
            .addMarks = markCannon};
}

} // namespace roulis
