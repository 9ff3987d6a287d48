#include "render/sea/sea_view.h"

#include "render/passes/models.h"

#include <glm/matrix.hpp>

namespace roulis {
namespace {

constexpr double horizonOnScreen = 0.7;
/// Beyond the bend, the eye stays this share of its distance above the water.
constexpr double leastEyeShare = 0.08;
constexpr double stretchPerRadian = 1.9;
constexpr double furthestMetres = 30'000;
/// Waves bring water into view from outside it.
constexpr double gridOverscan = 1.1;
/// A roaming camera's rows reach this far, and then only a few more reach the horizon.
constexpr double wavesSeenMetres = 320;
constexpr int horizonRows = 4;

/// The place between `yes` and `no` where `holds` stops holding.
template <class Predicate>
double bisect(double yes, double no, Predicate holds) {
    for (int step = 0; step < 28; ++step) {
        const double middle = (yes + no) / 2;
        (holds(middle) ? yes : no) = middle;
    }
    return yes;
}

glm::dmat4 placeSea(const SeaScene& scene, double metresPerUnit) {
    return glm::dmat4(glm::dmat3(1 / metresPerUnit)) * matrixOf(scene.origin.inverse());
}

} // namespace

SeaView::SeaView(const Stage& stage, const SeaScene& scene, const Hull& hull)
    : metresPerUnit(stage.level.parameters.metresPerUnit), worldFromSea(placeSea(scene, metresPerUnit)),
      clipFromSea(stage.clipFromWorld * worldFromSea),
      eye(scene.origin.apply(stage.frame.camera.eye() * metresPerUnit)) {
    const Camera& camera = stage.frame.camera;
    const Vec3 right = scene.origin.rotation * camera.right();
    const Vec3 forward = scene.origin.rotation * camera.forward();
    ahead = leftOf(normalize(Vec2(right)));
    pitch = std::atan2(-forward.z, dot(Vec2(forward), ahead));
    roll = std::asin(right.z);

    const Pose& raft = scene.rafts.front().pose;
    const double halfDepth =
        dot(glm::abs(conjugate(raft.rotation) * Vec3(ahead, 0)), Vec3(Vec2(hull.halfSize), 0));
    bendStart = dot(Vec2(raft.position), ahead) + halfDepth * 0.9;
    bendRadius = halfDepth * 0.8;
    const double spread = camera.halfHeight() / camera.distance;
    const double wanted = glm::radians(camera.pitchDegrees) - std::atan(horizonOnScreen * spread);
    if (!camera.orthographic && wanted > 0) {
        lift = raft.position.z * std::min(wanted * 4, 1.0);
        const double leastHeight = leastEyeShare * camera.distance * metresPerUnit;
        const double most = wanted * (1 - glm::smoothstep(74.0, 86.0, camera.pitchDegrees));
        bendRadians = bisect(0, most, [&](double radians) {
            bendRadians = radians;
            return eyeBeyondBend().z > leastHeight;
        });
    }
    stretch = 1 + stretchPerRadian * bendRadians;
    lightingRadians = std::max(bendRadians, glm::radians(camera.pitchDegrees - 7) - std::atan(spread));
    hazeMetres = 1500 * std::sqrt(stretch);
}

SeaView::SeaView(const Shot& shot, double sightMetres)
    : roams(true), clipFromSea(shot.clipFromWorld), eye(shot.frame.camera.eye()),
      ahead(leftOf(Vec2(shot.frame.camera.right()))), pitch(glm::radians(shot.frame.camera.pitchDegrees)),
      hazeMetres(sightMetres) {}

Vec3 SeaView::bent(Vec3 point) const {
    const double beyond = std::max(0.0, dot(Vec2(point), ahead) - bendStart);
    const double radians = std::min(beyond / bendRadius, bendRadians);
    const double straight = (beyond - radians * bendRadius) * stretch;
    const double radius = bendRadius + point.z + lift * std::min(beyond / bendRadius, 1.0);
    return {Vec2(point) + ahead * (radius * std::sin(radians) + straight * std::cos(radians) - beyond),
            radius * std::cos(radians) - straight * std::sin(radians) - bendRadius};
}

bool SeaView::sees(const Box& box, double height) const {
    Vec3 least(infinity);
    Vec3 most(-infinity);
    for (const double z : {0.0, height})
        for (const double x : {box.min.x, box.centre().x, box.max.x})
            for (const double y : {box.min.y, box.centre().y, box.max.y}) {
                // Turned back by the bend, so that the box around the far sea is a flat one.
                const Vec3 corner = farTurn() * bent({x, y, z});
                least = glm::min(least, corner);
                most = glm::max(most, corner);
            }
    return !isCulled(clipFromSea * matrixOf({.rotation = conjugate(farTurn())}), least, most);
}

Vec3 SeaView::eyeBeyondBend() const {
    const double along = dot(Vec2(eye), ahead);
    const Vec2 fromAxis(along - bendStart, eye.z + bendRadius);
    const Vec2 turned = fromAxis * std::cos(bendRadians) + leftOf(fromAxis) * std::sin(bendRadians);
    return {Vec2(eye) + ahead * (bendStart + bendRadians * bendRadius + turned.x / stretch - along),
            turned.y - bendRadius - lift};
}

Rotation SeaView::farTurn() const {
    return turnAbout({-leftOf(ahead), 0}, bendRadians);
}

glm::dmat3 SeaView::skyFromWorld() const {
    return glm::dmat3(matrixOf({.rotation = farTurn()})) * inverse(glm::dmat3(worldFromSea));
}

glm::ivec2 SeaView::gridSize(const Shot& shot) const {
    // ocean.vert has room for 128 rows.
    return roams ? shot.byTier<glm::ivec2>({26, 48}, {36, 64}, {104, 128})
                 : shot.byTier<glm::ivec2>({30, 36}, {40, 48}, {96, 112});
}

Vec2 SeaView::rowFromEye(double along) const {
    const Vec3 point = bent({ahead * along, 0});
    return {dot(Vec2(point - eye), ahead), point.z - std::max(eye.z, 0.1)};
}

std::vector<double> SeaView::rowsByDip(int count, double spread) const {
    const double under = dot(Vec2(eye), ahead);
    const double height = std::max(eye.z, 0.1);
    const double nearest = pitch + std::atan(spread);
    const double furthest = std::max(bendRadians, pitch - std::atan(spread));
    std::vector<double> places;
    for (int row = 0; row < count; ++row) {
        // Rows crowd towards the far side, where each pixel holds more water.
        const double dip = glm::mix(furthest, nearest, std::pow(1 - row / (count - 1.0), 1.7));
        places.push_back(bisect(under - height * 4, under + furthestMetres + height * 100, [&](double tried) {
            const Vec2 seen = rowFromEye(tried);
            return std::atan2(-seen.y, seen.x) > dip;
        }));
    }
    return places;
}

std::vector<double> SeaView::rowsByDistance(int count, double spread, double waveMetres) const {
    const auto metAt = [](double dip, double height) {
        return height / std::tan(std::clamp(dip, 1e-4, 2.8));
    };
    const double overCrests = std::max(eye.z - waveMetres, 0.0);
    const double overTroughs = std::max(eye.z, 0.0) + waveMetres + 0.1;
    const double lowest = pitch + std::atan(spread);
    const double nearest =
        std::min({metAt(lowest, overCrests), metAt(lowest, overTroughs), wavesSeenMetres / 2});
    const double furthest = std::max(metAt(pitch - std::atan(spread), overTroughs), nearest + 1);
    const bool toHorizon = furthest > wavesSeenMetres;
    const int near = toHorizon ? count - horizonRows : count;
    // Their spacing is in proportion to their distance from a point this far above the water.
    const double height = std::max(eye.z, 4.0);
    const Vec2 ends(std::asinh(nearest / height), std::asinh(std::min(furthest, wavesSeenMetres) / height));
    std::vector<double> places;
    for (int row = 0; row < count; ++row) {
        const double beyond = (row + 1.0 - near) / horizonRows;
        places.push_back(
            dot(Vec2(eye), ahead) +
            (row < near ? height * std::sinh(glm::mix(ends.x, ends.y, row / (near - 1.0)))
                        : wavesSeenMetres * std::pow(furthestMetres / wavesSeenMetres, beyond * beyond)));
    }
    return places;
}

std::vector<glm::vec4> SeaView::rows(const Shot& shot, int count, double waveMetres) const {
    const Camera& camera = shot.frame.camera;
    const Vec2 upright = Vec2(shot.aspect(), 1) * (camera.halfHeight() / camera.distance * gridOverscan);
    const Vec2 spread = upright + Vec2(upright.y, upright.x) * std::abs(std::sin(roll));
    std::vector<glm::vec4> rows;
    for (const double along :
         roams ? rowsByDistance(count, spread.y, waveMetres) : rowsByDip(count, spread.y)) {
        const double depth = camera.orthographic
                                 ? camera.distance * metresPerUnit
                                 : dot(rowFromEye(along), Vec2(std::cos(pitch), -std::sin(pitch)));
        rows.emplace_back(along, std::max(depth, 0.0) * spread.x + waveMetres * (roams ? 2 : 1), 0, 0);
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
            {"bend", glm::dvec4(bendStart, bendRadius, bendRadians, stretch)},
            {"lift", lift},
            {"hazeMetres", hazeMetres},
            {"lightingTurn", Vec2(std::cos(lightingRadians), std::sin(lightingRadians))}};
}

} // namespace roulis
