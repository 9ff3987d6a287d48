#include "app/editor/orbit_camera.h"

#include "render/staging.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

constexpr double glideSeconds = 0.09;
constexpr double nearestDistance = 2.5;
constexpr double closeUpDistance = 14;

} // namespace

Vec2 pointAtHeight(const Ray& ray, double height) {
    return ray.origin + ray.direction * ((height - ray.origin.z) / std::min(ray.direction.z, -0.02));
}

void OrbitCamera::setLevel(std::shared_ptr<const Level> level, bool stay) {
    const std::shared_ptr<const Level> old = std::exchange(level_, std::move(level));
    const Box& bounds = level_->graph().bounds();
    const bool sameExtent =
        old && old->graph().bounds().min == bounds.min && old->graph().bounds().max == bounds.max;
    if (sameExtent && old->parameters.scene == level_->parameters.scene)
        return;
    fitting_ = !stay;
    constrain();
    if (!sameExtent)
        settle();
}

void OrbitCamera::setAspect(double aspect) {
    aspect_ = aspect;
    constrain();
    settle();
}

void OrbitCamera::orbit(Vec2 degrees) {
    wanted_.yawDegrees += degrees.x;
    if (!wanted_.orthographic)
        wanted_.pitchDegrees = std::clamp(wanted_.pitchDegrees + degrees.y, 6.0, 89.0);
    // Refitting during a turn would make the board breathe.
    fitting_ = false;
    settle();
}

void OrbitCamera::pan(Vec2 from, Vec2 to) {
    const Vec2 grabbed = pointAtHeight(wanted_.rayThrough(from, aspect_), 0);
    wanted_.target += Vec3(grabbed - pointAtHeight(wanted_.rayThrough(to, aspect_), 0), 0);
    fitting_ = false;
    constrain();
    settle();
}

void OrbitCamera::zoom(Vec2 screenPoint, double factor) {
    const double farthest = 3 * framing(wanted_, *level_, aspect_).distance;
    const double distance =
        std::clamp(wanted_.distance * factor, nearestDistance, std::max(farthest, nearestDistance));
    const Vec3 pivot{pointAtHeight(wanted_.rayThrough(screenPoint, aspect_), 0), 0};
    wanted_.target = glm::mix(pivot, wanted_.target, distance / wanted_.distance);
    wanted_.distance = distance;
    fitting_ = false;
    constrain();
    settle();
}

void OrbitCamera::fit() {
    fitting_ = true;
    constrain();
}

void OrbitCamera::setTopView(bool top) {
    if (top)
        beforeTopView_ = wanted_;
    // The turn goes the short way round.
    shown_.yawDegrees = std::remainder(shown_.yawDegrees, 360);
    wanted_.yawDegrees = top ? 0 : std::remainder(beforeTopView_.yawDegrees, 360);
    wanted_.pitchDegrees = top ? 90 : beforeTopView_.pitchDegrees;
    wanted_.orthographic = top;
    shown_.orthographic = false;
    constrain();
}

void OrbitCamera::flyTo(Vec2 place) {
    wanted_.target = {place, 0};
    wanted_.distance = std::min(wanted_.distance, closeUpDistance);
    fitting_ = false;
}

void OrbitCamera::keepInView(Vec3 point) {
    if (fitting_)
        return;
    const Vec3 offset = point - wanted_.target;
    wanted_.target += offset - Vec3(limitLength(offset, 0.4 * wanted_.halfHeight()), 0);
}

bool OrbitCamera::advance(double seconds) {
    const double share = 1 - std::exp(-seconds / glideSeconds);
    shown_.target = glm::mix(shown_.target, wanted_.target, share);
    shown_.distance *= std::pow(wanted_.distance / shown_.distance, share);
    shown_.yawDegrees = glm::mix(shown_.yawDegrees, wanted_.yawDegrees, share);
    shown_.pitchDegrees = glm::mix(shown_.pitchDegrees, wanted_.pitchDegrees, share);
    shown_.fieldOfViewDegrees = glm::mix(shown_.fieldOfViewDegrees, wanted_.fieldOfViewDegrees, share);
    if (distance(shown_.eye(), wanted_.eye()) < 0.002 * wanted_.distance &&
        std::abs(shown_.yawDegrees - wanted_.yawDegrees) < 0.2)
        settle();
    return shown_ != wanted_;
}

void OrbitCamera::constrain() {
    const Box reach = level_->graph().bounds().grown(closeUpDistance / 2);
    if (fitting_)
        wanted_ = framing(wanted_, *level_, aspect_);
    else
        wanted_.target = {glm::clamp(Vec2(wanted_.target), reach.min, reach.max), 0};
}

} // namespace roulis
