#include "render/items/fittings.h"

#include "render/passes/models.h"
#include "render/passes/prop_pass.h"

namespace roulis {
namespace {

Triangles pennant() {
    Triangles triangles{2};
    constexpr int columns = 7;
    for (const double side : {-1, 1})
        for (int column = 0; column < columns; ++column) {
            const double along = column / (columns - 1.0);
            const double ripple = along * 7;
            triangles.vertex(
                {{along * 0.5, 0.04 * std::sin(ripple) * along, 0.82 + side * 0.17 * (1 - along), 1},
                 {0.5 * std::cos(ripple), -1, 0.5, 0}});
        }
    triangles.closeSheet(columns, 2);
    return triangles;
}

} // namespace

Material glowingMaterial(Vec3 colour, double glow) {
    return {.properties = {.pointLit = false, .emissive = true, .shadowed = false},
            .colour = colour,
            .roughness = 0.25,
            .emission = colour * glow};
}

void drawModel(const Stage& stage, const Geometry& model, const Material& material, const Pose& pose,
               Vec3 scale) {
    stage.surface("model.vert", "MODEL", material).draw(model, placed(pose, scale));
}

Triangles postModel() {
    return lathe({{1, 0}, {1, 1}, {1, 1}, {0, 1}}, 16);
}

std::vector<Triangles> flagModels() {
    return {postModel(), pennant()};
}

void drawFlag(const Stage& stage, std::span<const Geometry> models, Vec2 foot, double size, Vec3 colour) {
    const Rotation waving = turnAbout({0, 0, 1}, -0.3 + 0.18 * std::sin(stage.frame.seconds * 2.6 + foot.x));
    drawModel(stage, models[0], chromeMaterial, {{foot, 0}}, Vec3(0.018, 0.018, 1.02) * size);
    drawModel(stage, models[1], glowingMaterial(colour, 0.12), {{foot, 0}, waving}, Vec3(size));
}

} // namespace roulis
