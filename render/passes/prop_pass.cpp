#include "render/passes/prop_pass.h"

#include "core/level/model/mesh.h"
#include "render/passes/models.h"

namespace roulis {
namespace {

Uniforms placement(const Prop& prop) {
    const Vec3 radians = glm::radians(prop.rotationDegrees);
    const Rotation rotation =
        turnAbout({0, 0, 1}, radians.z) * turnAbout({0, 1, 0}, radians.y) * turnAbout({1, 0, 0}, radians.x);
    return placed({prop.position, rotation}, Vec3(prop.scale));
}

} // namespace

Uniforms placed(const Pose& pose, Vec3 scale) {
    return {{"boardFromModel", matrixOf(pose)}, {"modelScale", scale}};
}

void PropPass::update(const Level& level) {
    std::erase_if(models_, [&](const auto& model) {
        return std::ranges::count(level.props, model.first, &Prop::mesh) == 0;
    });
    for (const Prop& prop : level.props)
        if (const auto [model, isNew] = models_.try_emplace(prop.mesh); isNew)
            for (const MeshPart& part : prop.mesh->parts)
                model->second.emplace_back(modelOf(part));
}

void PropPass::draw(const Stage& stage) const {
    setLayering(Layering::opaque);
    for (const Prop& prop : stage.level.props)
        for (std::size_t part = 0; part < prop.mesh->parts.size() && stage.holds(prop.position); ++part) {
            const MeshMaterial& given = prop.mesh->parts[part].material;
            const Material material{.properties = {.emissive = true, .shadowed = false},
                                    .colour = given.colour,
                                    .roughness = given.roughness,
                                    .metallic = given.metallic,
                                    .emission = given.emission};
            stage.surface("model.vert", "MODEL", material).draw(models_.at(prop.mesh)[part], placement(prop));
        }
}

void PropPass::drawShadows(const Stage& stage, const Uniforms& uniforms) const {
    for (const Prop& prop : stage.level.props)
        for (const Geometry& part : models_.at(prop.mesh))
            stage.brush("model.vert prop_shade.frag", "FLATTENED", uniforms).draw(part, placement(prop));
}

} // namespace roulis
