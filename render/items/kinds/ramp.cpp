// A wedge of the frame's material between two brass cheeks, with an arrow that points the way of its throw.
#include "core/level/items/item_table.h"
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
    return {x, y, 0.02 + (x + 1.2) * 0.32 + above};
}

/// The strip between two values of y, raised by `above`.
Triangles wedge(double right, double left, double above = 0) {
    const auto top = [&](double x, double y) { return onRamp(x, y, above); };
    return facesOf({{top(-1.2, right), top(1.2, right), top(1.2, left), top(-1.2, left)},
                    {{1.2, right, 0}, {1.2, left, 0}, top(1.2, left), top(1.2, right)},
                    {{-1.2, left, 0}, {-1.2, right, 0}, top(-1.2, right), top(-1.2, left)},
                    {{-1.2, right, 0}, {1.2, right, 0}, top(1.2, right), top(-1.2, right)},
                    {{1.2, left, 0}, {-1.2, left, 0}, top(-1.2, left), top(1.2, left)}});
}

Triangles rampArrow() {
    const auto at = [](double x, double y) { return onRamp(x, y, 0.03); };
    return facesOf(
        {{at(0, -0.8), at(1.05, 0), at(0, 0.8)}, {at(-0.95, -0.3), at(0, -0.3), at(0, 0.3), at(-0.95, 0.3)}});
}

std::vector<Triangles> rampModels() {
    return {wedge(-1, 1), rampArrow(), wedge(-1.2, -0.95, 0.14), wedge(0.95, 1.2, 0.14)};
}

void drawRamp(const ItemView& view) {
    const Item& ramp = view.item;
    const Pose pose{{ramp.position, 0}, turnAbout({0, 0, 1}, glm::radians(ramp.headingDegrees))};
    const Material brass = glowingMaterial(view.colour * 0.7, 0.05);
    const std::array materials{view.stage.theme.frame, glowingMaterial({0.8, 0.74, 0.6}, 0.1), brass, brass};
    for (std::size_t part = 0; part < materials.size(); ++part)
        drawModel(view.stage, view.models[part], materials[part], pose, Vec3(ramp.radius));
}

/// A marble that is not thrown climbs over the wedge, from whichever side.
double liftOnRamp(const Item& ramp, Vec2 point, double ballRadius) {
    const Vec2 ahead = rampDirection(ramp);
    const Vec2 own =
        Vec2(dot(point - ramp.position, ahead), cross(ahead, point - ramp.position)) / ramp.radius;
    const Vec2 nearest = glm::clamp(own, -1.2, 1.2);
    const double away = distance(own, nearest) * ramp.radius;
    if (away >= ballRadius)
        return 0;
    return onRamp(nearest.x, nearest.y).z * ramp.radius - ballRadius +
           std::sqrt(ballRadius * ballRadius - away * away);
}

void markRamp(const ItemView& view, MarkBatch& marks) {
    marks.addDisc(shadowMark, view.state.position, view.item.radius * 2, {0, 0, 0, 0.5});
}

} // namespace

ItemLook rampLook() {
    return {.kind = ItemKind::ramp,
            .colour = 0xe0a23c,
            .makeModels = rampModels,
            .drawBody = drawRamp,
            .addMarks = markRamp,
            .liftAt = liftOnRamp};
}

} // namespace roulis
