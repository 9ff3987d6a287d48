// A wedge, with an arrow on it that points the way of its throw.
#include "render/items/fittings.h"
#include "render/items/item_look.h"
#include "render/passes/marks.h"
#include "render/passes/models.h"

namespace roulis {
namespace {

/// Convex faces, as seen from outside.
Triangles facesOf(std::initializer_list<std::vector<Vec3>> faces) {
    Triangles triangles{2};
    for (const std::vector<Vec3>& face : faces) {
        const Vec3 normal = normalize(cross(face[1] - face[0], face[2] - face[0]));
        for (const Vec3& corner : face)
            triangles.vertex({{corner, 1}, {normal, 0}});
        triangles.closeFan(face.size());
    }
    return triangles;
}

/// A point on a ramp that rises towards +x.
Vec3 onRamp(double x, double y, double above = 0) {
    return {x, y, 0.02 + (x + 1.2) * 0.2 + above};
}

Triangles wedge() {
    return facesOf({{onRamp(-1.2, -1), onRamp(1.2, -1), onRamp(1.2, 1), onRamp(-1.2, 1)},
                    {{1.2, -1, 0}, {1.2, 1, 0}, onRamp(1.2, 1), onRamp(1.2, -1)},
                    {onRamp(-1.2, -1), {1.2, -1, 0}, onRamp(1.2, -1)},
                    {onRamp(-1.2, 1), onRamp(1.2, 1), {1.2, 1, 0}}});
}

Triangles rampArrow() {
    const auto at = [](double x, double y) { return onRamp(x, y, 0.03); };
    return facesOf(
        {{at(0, -0.8), at(1.05, 0), at(0, 0.8)}, {at(-0.95, -0.3), at(0, -0.3), at(0, 0.3), at(-0.95, 0.3)}});
}

Material rampPaint(Vec3 colour) {
    Material material = glowingMaterial(colour, 0.2);
    material.roughness = 0.7;
    return material;
}

std::vector<Triangles> rampModels() {
    return {wedge(), rampArrow()};
}

void drawRamp(const ItemView& view) {
    const Item& ramp = view.item;
    const Pose pose{{ramp.position, 0}, turnAbout({0, 0, 1}, glm::radians(ramp.headingDegrees))};
    drawModel(view.stage, view.models[0], rampPaint(view.colour * 0.75), pose, Vec3(ramp.radius));
    drawModel(view.stage, view.models[1], rampPaint(Vec3(0.9)), pose, Vec3(ramp.radius));
}

void markRamp(const ItemView& view, MarkBatch& marks) {
    marks.addDisc(shadowMark, view.state.position, view.item.radius * 2, {0, 0, 0, 0.5});
}

} // namespace

ItemLook rampLook() {
    return {.kind = ItemKind::ramp,
            .colour = 0xff8a1e,
            .makeModels = rampModels,
            .drawBody = drawRamp,
            .addMarks = markRamp};
}

} // namespace roulis
