#include "render/sea/landmarks.h"

#include "core/math/portable.h"
#include "core/math/random.h"
#include "render/passes/built_in_model.h"
#include "render/passes/models.h"

namespace roulis {
namespace {

constexpr double lighthouseScale = 0.8;
constexpr int palmTries = 700;
constexpr int mostPalms = 70;
constexpr double groveMetres = 95;
constexpr double gardenMetres = 13; ///< Kept clear around the lighthouse.
constexpr Vec2 palmHeightsMetres{0.7, 7};

/// For landmark.vert. Alpha is how much the colour glows.
void addModel(Triangles& triangles, const Mesh& mesh, const Pose& pose, double scale) {
    for (const MeshPart& part : mesh.parts) {
        const std::uint32_t first = triangles.vertexCount();
        for (std::size_t at = 0; at < part.positions.size(); ++at)
            triangles.vertex({{pose.apply(part.positions[at] * scale), 1},
                              {pose.rotation * part.normals[at], 0},
                              {part.material.colour, part.material.emission.r}});
        for (const auto& [a, b, c] : part.triangles)
            triangles.indices.insert(triangles.indices.end(), {first + a, first + b, first + c});
    }
}

} // namespace

Landmarks::Landmarks(const Terrain& terrain) {
    const Vec2 centre = terrain.islandCentre();
    const Vec3 foot(centre, terrain.height(centre));
    lamp_ = foot + Vec3(0, 0, modelLampHeight * lighthouseScale);
    Triangles triangles{3};
    addModel(triangles, builtInModel("lighthouse").value_or(Mesh{}), {foot, turnAbout({0, 0, 1}, -0.4)},
             lighthouseScale);

    const Mesh palm = builtInModel("palm").value_or(Mesh{});
    Random random(terrain.seed);
    int planted = 0;
    for (int tried = 0; tried < palmTries && planted < mostPalms; ++tried) {
        const Vec2 out = portable::direction(random.between(0, 2 * pi));
        const Vec2 place = centre + out * random.between(gardenMetres, groveMetres);
        const double height = terrain.height(place);
        if (height < palmHeightsMetres.x || height > palmHeightsMetres.y)
            continue;
        const Rotation leaning = turnAbout({0, 0, 1}, random.between(0, 2 * pi));
        addModel(triangles, palm, {{place, height}, leaning}, random.between(0.65, 1.15));
        ++planted;
    }
    geometry_ = Geometry(triangles);
}

void Landmarks::draw(const Stage& stage, const SeaView& view) const {
    if (!view.sees(Box{Vec2(lamp_), Vec2(lamp_)}.grown(groveMetres), lamp_.z))
        return;
    setLayering(Layering::opaque);
    stage.brush("landmark.vert smooth.frag", "", view.uniforms()).draw(geometry_);
}

void Landmarks::drawBeams(const Stage& stage, const SeaView& view) const {
    if (stage.lighting.lamplight < 0.05)
        return;
    setLayering(Layering::paint);
    stage.brush("beam.vert beam.frag", "", view.uniforms())
        .draw(stage.device.shaders.square(), {{"lamp", lamp_}, {"lamplight", stage.lighting.lamplight}});
}

} // namespace roulis
