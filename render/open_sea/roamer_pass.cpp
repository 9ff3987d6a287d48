#include "render/open_sea/roamer_pass.h"

#include "render/open_sea/ground/cover.h"
#include "render/open_sea/open_sea_scene.h"
#include "render/passes/marks.h"

namespace roulis {
namespace {

constexpr double pearlRadius = 0.2;
constexpr double spheresSeenMetres = 250;

Vec3 bobbing(Vec3 pearl, double seconds) {
    return pearl + Vec3(0, 0, 0.07 * std::sin(seconds * 2 + pearl.x));
}

void drawSphere(const Shot& shot, const Pose& pose, double radius, const std::string& define,
                Uniforms uniforms) {
    const Vec3 centre = pose.position;
    if (distance(centre, shot.frame.camera.eye()) > spheresSeenMetres ||
        isCulled(shot.clipFromWorld, centre - radius, centre + radius))
        return;
    const Island* island = shot.frame.openSea->isles->islandAt(centre);
    uniforms.insert({{"ball", glm::dvec4(centre, radius)},
                     {"boardFromBall", glm::dmat3(matrixOf(pose))},
                     {"worldFromBoard", glm::dmat3(1)},
                     {"floorColour", sandColour * 0.6},
                     {"roughness", 0.1},
                     {"sunShare", island ? sunShareAt(island->relief, centre, shot.lighting.towardKey) : 1}});
    shot.brush("marble.vert marble.frag", "ROAMING " + define, uniforms).draw(shot.device.shaders.square());
}

} // namespace

void addRoamerShadows(const Shot& shot, std::vector<Stain>& stains) {
    const OpenSeaScene& scene = *shot.frame.openSea;
    for (const Vec3& pearl : scene.pearls)
        stains.push_back({pearl, pearlRadius * 1.3, Vec3(0), 0.25});
    for (const RoamerView& marble : scene.marbles)
        if (!marble.swims)
            stains.push_back({marble.pose.position, roamerRadius * 1.45, Vec3(0), 0.55});
}

void drawRoamers(const Shot& shot) {
    const OpenSeaScene& scene = *shot.frame.openSea;
    setLayering(Layering::hidden);
    for (const RoamerView& marble : scene.marbles)
        if (marble.own || marble.swims)
            drawSphere(shot, marble.pose, roamerRadius, "GHOST",
                       {{"ghost", displayColour(marble.colour) * glm::vec4(1, 1, 1, 0.8)}});
    setLayering(Layering::solid);
    for (const RoamerView& marble : scene.marbles)
        drawSphere(shot, marble.pose, roamerRadius, "",
                   {{"colour", Vec3(0.92, 0.88, 0.8)}, {"veinColour", linearColour(marble.colour)}});
    for (const Vec3& pearl : scene.pearls)
        drawSphere(shot, {bobbing(pearl, scene.seconds)}, pearlRadius, "PEARL",
                   {{"colour", Vec3(1.05, 0.92, 0.95)}});
}

} // namespace roulis
