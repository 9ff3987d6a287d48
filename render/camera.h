// A camera that looks at a point from an orbit around it.
#pragma once

#include "core/math/vec.h"

#include <glm/mat4x4.hpp>

namespace roulis {

struct Ray {
    Vec3 origin;
    Vec3 direction;
};

struct Camera {
    Vec3 target{0};
    double distance = 20;
    double yawDegrees = 0;    ///< Anticlockwise; at 0 the camera looks north.
    double pitchDegrees = 62; ///< Above the horizon; 90 looks straight down.
    double fieldOfViewDegrees = 30;
    /// Parallel rays, framing what the perspective would frame at the target.
    bool orthographic = false;

    Vec3 forward() const;
    Vec3 right() const;
    Vec3 up() const { return cross(right(), forward()); }
    Vec3 eye() const { return target - forward() * distance; }
    /// Half the height of the view, at the target.
    double halfHeight() const;

    glm::dmat4 view() const;
    glm::dmat4 projection(double aspect, double nearPlane, double farPlane) const;

    /// Screen points run from -1 to 1, rightwards and upwards.
    Ray rayThrough(Vec2 screenPoint, double aspect) const;
    Vec2 project(Vec3 point, double aspect) const;

    bool operator==(const Camera&) const = default;
};

/// The same camera, aimed at the box on the floor and just far enough away to show all of it.
Camera fitted(Camera camera, const Box& box, double aspect);

} // namespace roulis
