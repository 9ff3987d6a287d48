// A sprung flap with an arrow that points the way of its throw. The marble rolls over it from any side, so it
// lies flush in a brass surround, and stands up only when it has kicked.
#include "render/items/fittings.h"
#include "render/items/item_look.h"
#include "render/items/mechanism_parts.h"
#include "render/passes/models.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

// These are in radii of the ramp, with its throw along +x.
constexpr double flapHalfSide = 1.12;
constexpr double flapThickness = 0.035;

constexpr double flapSwingRadians = 0.85;

/// Two chevrons that face up.
Triangles rampChevrons() {
    Triangles triangles{2};
    for (const double tip : {0.95, 0.05}) {
        for (const double side : {1.0, -1.0}) {
            std::array<Vec2, 4> arm{
                {{tip, 0}, {tip - 0.62, 0.85 * side}, {tip - 1.07, 0.85 * side}, {tip - 0.45, 0}}};
            if (side < 0)
                std::ranges::reverse(arm);
            for (const Vec2 corner : arm)
                triangles.vertex({{corner, 0, 1}, {0, 0, 1, 0}});
            triangles.closeFan(arm.size());
        }
    }
    return triangles;
}

void drawRamp(const ItemView& view) {
    const Item& ramp = view.item;
    const Pose floor{{ramp.position, 0}, turnAbout({0, 0, 1}, glm::radians(ramp.headingDegrees))};
    const auto drawBlock = [&](const Material& material, const Pose& on, Vec3 foot, Vec3 size) {
        drawModel(view.stage, view.models[0], material, on * Pose{foot * ramp.radius}, size * ramp.radius);
    };
    drawBlock(brassMaterial(), floor, Vec3(0), {2.7, 2.7, 0.02});
    drawBlock(enamelMaterial(Vec3(0.01)), floor, Vec3(0), {2.42, 2.42, 0.035});

    // It is hinged at its far end, so it throws the marble forwards as well as up.
    const Vec3 hinge = Vec3(flapHalfSide, 0, 0.02) * ramp.radius;
    const double swing = flapSwingRadians * view.state.phase;
    const Pose flap = floor * Pose{hinge, turnAbout({0, 1, 0}, swing)} * Pose{{-hinge.x, 0, 0}};
    drawBlock(glowingMaterial(view.colour * 0.8, 0.08), flap, Vec3(0),
              {2 * flapHalfSide, 2 * flapHalfSide, flapThickness});
    drawModel(view.stage, view.models[1], enamelMaterial({0.05, 0.025, 0.01}),
              flap * Pose{{0, 0, (flapThickness + 0.015) * ramp.radius}}, Vec3(ramp.radius));
    if (swing > 0.15) // The rod that drives it.
        drawBlock(chromeMaterial, floor, Vec3(0), {0.2, 0.5, flapHalfSide * std::tan(swing) - 0.1});
}

} // namespace

ItemLook rampLook() {
    return {.kind = ItemKind::ramp,
            .colour = 0xe0a23c,
            .makeModels = [] { return std::vector{blockModel(), rampChevrons()}; },
            .drawBody = drawRamp};
}

} // namespace roulis
