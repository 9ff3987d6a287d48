#include "render/open_sea/effects/stains.h"

#include "core/physics/raft/crewed_raft.h"
#include "render/open_sea/open_sea_scene.h"

namespace roulis {
namespace {

constexpr int stainPoints = 7; ///< Each way, as in stain.vert.
constexpr double stainsSeenMetres = 70;

/// Of its top, as if that went on beyond its edges.
double heightOn(const Prism& prism, Vec2 place) {
    const Vec3 up = prism.pose.rotation * Vec3(0, 0, 1);
    const Vec3 middle = prism.pose.position + up * prism.halfSize.z;
    const double beyond = std::clamp(gapInPlan(prism, place).metres + prism.bevel, 0.0, prism.bevel);
    return middle.z - dot(place - Vec2(middle), Vec2(up)) / std::max(up.z, 0.1) +
           std::sqrt(prism.bevel * prism.bevel - beyond * beyond);
}

std::vector<Prism> prismsUnder(const OpenSeaScene& scene, const Stain& stain) {
    std::vector<Prism> prisms;
    const auto offer = [&](const Prism& prism) {
        if (gapInPlan(prism, stain.above).metres < stain.radius &&
            heightOn(prism, stain.above) < stain.above.z)
            prisms.push_back(prism);
    };
    for (const CrewedRaftView& raft : scene.rafts)
        offer({raft.pose, crewedHull.halfSize});
    if (const Island* island = scene.isles->islandAt(stain.above))
        for (const Fixture& fixture : island->fixtures)
            if (!fixture.sinks())
                offer(fixture.prism);
    return prisms;
}

template <class HeightAt>
Uniforms draped(const Stain& stain, const Prism& within, HeightAt heightAt) {
    std::vector<glm::vec4> points;
    for (int y = 0; y < stainPoints; ++y)
        for (int x = 0; x < stainPoints; ++x) {
            const Vec2 place =
                Vec2(stain.above) + (Vec2(x, y) * (2.0 / (stainPoints - 1)) - 1.0) * stain.radius;
            points.emplace_back(place, heightAt(place), 1);
        }
    return {{"points", points},
            {"prismFromSea", matrixOf(within.pose.inverse())},
            {"plan", Vec3(Vec2(within.halfSize), within.roundness + within.bevel)}};
}

/// A sheet for each surface that it falls on.
std::vector<Uniforms> sheetsOf(const OpenSeaScene& scene, const Stain& stain) {
    const Archipelago& isles = *scene.isles;
    std::vector<Uniforms> sheets;
    bool caught = false;
    for (const Prism& prism : prismsUnder(scene, stain)) {
        sheets.push_back(draped(stain, prism, [&](Vec2 place) { return heightOn(prism, place); }));
        caught |= gapInPlan(prism, stain.above).metres < -stain.radius / 2;
    }
    if (caught)
        return sheets;
    const double ground = isles.groundAt(stain.above).height;
    const Swell swell = isles.swell.scaled(scene.weather.swell * shelterAt(-ground));
    sheets.push_back(draped(stain, {{stain.above}, Vec3(stain.radius * 2)}, [&](Vec2 place) {
        return std::max(isles.groundAt(place).height,
                        ground < 1 ? swell.height(place, scene.seconds) : -infinity);
    }));
    return sheets;
}

} // namespace

StainPass::StainPass() : sheet_(unitGrid(stainPoints, stainPoints)) {}

void StainPass::draw(const Shot& shot, std::span<const Stain> stains) const {
    setLayering(Layering::paint);
    const Brush brush = shot.brush("isles/stain.vert isles/stain.frag", "");
    for (const Stain& stain : stains) {
        if (distance(stain.above, shot.frame.camera.eye()) > stainsSeenMetres)
            continue;
        // Light must be cut by more than the display's values, to look as dark.
        const bool darkens = stain.colour == Vec3(0) && !shot.direct;
        const double opacity = darkens ? 1 - std::pow(1 - stain.opacity, 2.2) : stain.opacity;
        for (Uniforms& sheet : sheetsOf(*shot.frame.openSea, stain)) {
            sheet["colour"] = glm::dvec4(stain.colour, opacity);
            sheet["ring"] =
                stain.ringShare > 0 ? Vec2(1 - stain.ringShare / 2, stain.ringShare / 2) : Vec2(0, 1);
            brush.draw(sheet_, sheet);
        }
    }
}

} // namespace roulis
