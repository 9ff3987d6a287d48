// When two upright cylinders that move in straight lines first touch. Rafts meet each other so, and an
// airborne marble meets a bumper so.
#pragma once

#include "core/math/vec.h"

#include <optional>

namespace roulis {

struct UprightCylinder {
    Vec3 centre{0};
    Vec3 velocity{0};
    double radius = 0;
    double halfHeight = 0;
};

struct SweepHit {
    double time;
    Vec3 normal; ///< Of unit length, towards the thing that was swept.
};

/// The first touch within `seconds`. Two that already overlap touch at once if they are going deeper.
std::optional<SweepHit> sweepCylinders(const UprightCylinder& a, const UprightCylinder& b, double seconds);

} // namespace roulis
