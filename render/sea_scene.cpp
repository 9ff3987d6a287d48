#include "render/sea_scene.h"

#include "core/physics/raft/hull.h"
#include "render/passes/models.h"

namespace roulis {
namespace {

/// The editor's camera rides with the board, and a horizon that rolled as much as a raft does is sickening.
constexpr double mooredRollShare = 0.35;

} // namespace

Pose deckOf(const Level& level, const Pose& raft) {
    const Vec2 middle = level.graph().bounds().centre() * level.parameters.metresPerUnit;
    return raft * Pose{{-middle, hullOf(level).deckHeight}};
}

SeaScene seaSceneOf(const Frame& frame) {
    if (frame.sea)
        return *frame.sea;
    const Anchorage anchorage(*frame.level);
    const Vec2 reach = Vec2(anchorage.hull.halfSize) * 0.6;
    const auto heightAt = [&](double x, double y) {
        return anchorage.ocean.swell.height(Vec2(x, y) * reach, frame.seconds);
    };
    const glm::dvec4 heights(heightAt(1, 0), heightAt(-1, 0), heightAt(0, 1), heightAt(0, -1));
    const Vec2 slope = Vec2(heights.x - heights.y, heights.z - heights.w) / (2.0 * reach) * mooredRollShare;
    const Pose raft{{0, 0, dot(heights, glm::dvec4(0.25)) + anchorage.hull.halfSize.z * 0.1},
                    turnAbout({0, 1, 0}, -slope.x) * turnAbout({1, 0, 0}, slope.y)};
    return {frame.seconds, deckOf(*frame.level, raft), {{raft}}};
}

Vec3 inWorld(const SeaScene& scene, const Level& level, Vec3 seaPoint) {
    return scene.origin.inverse().apply(seaPoint) / level.parameters.metresPerUnit;
}

Pose inWorld(const SeaScene& scene, const Level& level, const Pose& seaPose) {
    return {inWorld(scene, level, seaPose.position), conjugate(scene.origin.rotation) * seaPose.rotation};
}

} // namespace roulis
