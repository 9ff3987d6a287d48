#include "render/sea/sea_view.h"

#include "core/math/portable.h"
#include "render/passes/models.h"

#include <glm/matrix.hpp>

namespace roulis {
namespace {

constexpr double horizonOnScreen = 0.72;
/// Beyond the bend, the eye stays this share of its distance above the water.
constexpr double leastEyeShare = 0.15;
/// A horizon that rolled as much as a raft does would be sickening.
constexpr double rollShare = 0.3;
constexpr double furthestMetres = 30'000;
/// Waves and the roll bring water into view from outside it.
constexpr double gridOverscan = 1.16;

/// The place between `yes` and `no` where `holds` stops holding.
template <class Predicate>
double bisect(double yes, double no, Predicate holds) {
    for (int step = 0; step < 32; ++step) {
        const double middle = (yes + no) / 2;
        (holds(middle) ? yes : no) = middle;
    }
    return yes;
}

glm::dmat4 placeSea(const Stage& stage, const Swell& swell) {
    const double metres = stage.level.parameters.metresPerUnit;
    const double reach = stage.shape.radius * 0.6 * metres;
    const auto heightAt = [&](double x, double y) {
        return swell.height(Vec2(x, y) * reach, stage.frame.seconds);
    };
    const glm::dvec4 heights(heightAt(1, 0), heightAt(-1, 0), heightAt(0, 1), heightAt(0, -1));
    const Vec2 slope = Vec2(heights.x - heights.y, heights.z - heights.w) / (2 * reach) * rollShare;
    const double heave = dot(heights, glm::dvec4(0.25)) / metres;
    const double freeboard = 0.55 + stage.shape.deepestDip * 0.2;
    glm::dmat4 matrix = matrixOf({{stage.shape.centre, -freeboard - heave},
                                  turnAbout({0, 1, 0}, slope.x) * turnAbout({1, 0, 0}, -slope.y)});
    for (int axis = 0; axis < 3; ++axis)
        matrix[axis] /= metres;
    return matrix;
}

} // namespace

SeaView::SeaView(const Stage& stage, const Swell& swell)
    : worldFromSea(placeSea(stage, swell)), clipFromSea(stage.clipFromWorld * worldFromSea),
      eye(inverse(worldFromSea) * glm::dvec4(stage.frame.camera.eye(), 1)),
      ahead(leftOf(Vec2(stage.frame.camera.right()))) {
    const Camera& camera = stage.frame.camera;
    const double metres = stage.level.parameters.metresPerUnit;
    const double halfDepth =
        dot(glm::abs(ahead), stage.level.graph().bounds().size()) / 2 + stage.shape.rimWidth;
    bendStart = halfDepth * metres;
    bendRadius = (halfDepth * 0.55 + 1) * metres;
    const double wanted = glm::radians(camera.pitchDegrees) -
                          std::atan(horizonOnScreen * camera.halfHeight() / camera.distance);
    if (camera.orthographic || wanted <= 0)
        return;
    bendRadians =
        bisect(0, wanted * (1 - glm::smoothstep(72.0, 86.0, camera.pitchDegrees)), [&](double radians) {
            bendRadians = radians;
            return eyeBeyondBend().z > leastEyeShare * camera.distance * metres;
        });
}

Vec3 SeaView::bent(Vec3 point) const {
    const double beyond = std::max(0.0, dot(Vec2(point), ahead) - bendStart);
    const double radians = std::min(beyond / bendRadius, bendRadians);
    const double straight = beyond - radians * bendRadius;
    const double radius = bendRadius + point.z;
    return {Vec2(point) + ahead * (radius * std::sin(radians) + straight * std::cos(radians) - beyond),
            radius * std::cos(radians) - straight * std::sin(radians) - bendRadius};
}

Vec3 SeaView::eyeBeyondBend() const {
    const double along = dot(Vec2(eye), ahead);
    const Vec2 fromAxis(along - bendStart, eye.z + bendRadius);
    const Vec2 turned = fromAxis * std::cos(bendRadians) + leftOf(fromAxis) * std::sin(bendRadians);
    return {Vec2(eye) + ahead * (bendStart + bendRadians * bendRadius + turned.x - along),
            turned.y - bendRadius};
}

glm::dmat3 SeaView::skyFromWorld() const {
    return glm::dmat3(matrixOf({.rotation = turnAbout({-leftOf(ahead), 0}, bendRadians)})) *
           inverse(glm::dmat3(worldFromSea));
}

std::vector<glm::vec4> SeaView::rows(const Stage& stage, int count, double waveMetres) const {
    const Camera& camera = stage.frame.camera;
    const double spread = camera.halfHeight() / camera.distance * gridOverscan;
    const double pitch = glm::radians(camera.pitchDegrees);
    const double eyeAlong = dot(Vec2(eye), ahead);
    const Vec2 raisedEye(eyeAlong, std::max(eye.z, 0.1));
    const auto fromEye = [&](double along) {
        const Vec3 point = bent({ahead * along, 0});
        return Vec2(dot(Vec2(point), ahead), point.z) - raisedEye;
    };
    const double nearest = pitch + std::atan(spread);
    const double furthest = std::max(bendRadians, pitch - std::atan(spread));
    std::vector<glm::vec4> rows;
    for (int row = 0; row < count; ++row) {
        // Rows crowd towards the far side, where each pixel holds more water.
        const double dip = glm::mix(furthest, nearest, std::pow(1 - row / (count - 1.0), 1.35));
        const double range = furthestMetres + raisedEye.y * 100;
        const double along = bisect(eyeAlong - raisedEye.y * 4, eyeAlong + range, [&](double tried) {
            return std::atan2(-fromEye(tried).y, fromEye(tried).x) > dip;
        });
        const double depth = dot(fromEye(along), Vec2(std::cos(pitch), -std::sin(pitch)));
        rows.emplace_back(along, depth * spread * stage.aspect() + waveMetres, 0, 0);
    }
    for (std::size_t row = 0; row < rows.size(); ++row)
        rows[row].z = row == 0 ? rows[1].x - rows[0].x : rows[row].x - rows[row - 1].x;
    rows.front().x -= static_cast<float>(waveMetres * 2);
    rows.back().x += static_cast<float>(waveMetres * 2);
    return rows;
}

Uniforms SeaView::uniforms() const {
    return {{"clipFromSea", clipFromSea},
            {"eye", eye},
            {"ahead", ahead},
            {"bend", Vec3(bendStart, bendRadius, bendRadians)}};
}

} // namespace roulis
