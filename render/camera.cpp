#include "render/camera.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <array>

namespace roulis {

Vec3 Camera::forward() const {
    const double pitch = glm::radians(pitchDegrees);
    return {leftOf(Vec2(right())) * std::cos(pitch), -std::sin(pitch)};
}

Vec3 Camera::right() const {
    return {std::cos(glm::radians(yawDegrees)), std::sin(glm::radians(yawDegrees)), 0};
}

double Camera::halfHeight() const {
    return distance * std::tan(glm::radians(fieldOfViewDegrees) / 2);
}

glm::dmat4 Camera::view() const {
    return glm::lookAt(eye(), target, up());
}

glm::dmat4 Camera::projection(double aspect, double nearPlane, double farPlane) const {
    if (!orthographic)
        return glm::perspective(glm::radians(fieldOfViewDegrees), aspect, nearPlane, farPlane);
    const double half = halfHeight();
    return glm::ortho(-half * aspect, half * aspect, -half, half, nearPlane, farPlane);
}

Ray Camera::rayThrough(Vec2 screenPoint, double aspect) const {
    const Vec3 aside = (right() * (screenPoint.x * aspect) + up() * screenPoint.y) * halfHeight();
    return orthographic ? Ray{eye() + aside, forward()} : Ray{eye(), normalize(target + aside - eye())};
}

Vec2 Camera::project(Vec3 point, double aspect) const {
    const Vec3 offset = point - eye();
    const double half = halfHeight() * (orthographic ? 1 : dot(offset, forward()) / distance);
    return {dot(offset, right()) / (half * aspect), dot(offset, up()) / half};
}

Camera fitted(Camera camera, const Box& box, double aspect) {
    const std::array<Vec3, 4> corners{
        {{box.min, 0}, {box.max.x, box.min.y, 0}, {box.max, 0}, {box.min.x, box.max.y, 0}}};
    const double spread = camera.halfHeight() / camera.distance;
    camera.target = {box.centre(), 0};
    // Perspective enlarges the near side, so the middle of the picture is not the middle of the box.
    for (int pass = 0; pass < 3; ++pass) {
        if (pass > 0) {
            Box seen;
            for (const Vec3 corner : corners)
                seen.include(camera.project(corner, aspect));
            const Ray middle = camera.rayThrough(seen.centre(), aspect);
            camera.target = middle.origin - middle.direction * (middle.origin.z / middle.direction.z);
        }
        camera.distance = 0;
        for (const Vec3 corner : corners) {
            const Vec3 offset = corner - camera.target;
            const double half =
                std::max(std::abs(dot(offset, camera.right())) / aspect, std::abs(dot(offset, camera.up())));
            const double depth = camera.orthographic ? 0 : dot(offset, camera.forward());
            camera.distance = std::max(camera.distance, half / spread - depth);
        }
    }
    return camera;
}

} // namespace roulis
