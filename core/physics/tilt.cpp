#include "core/physics/tilt.h"

#include "core/math/portable.h"

#include <cmath>

namespace roulis {
namespace {

/// The downhill direction, as long as the sine of this share of the slope.
Vec2 downhillSine(Tilt tilt, double share) {
    if (tilt == Tilt{})
        return Vec2(0);
    const Vec2 hundredths(tilt.x, tilt.y);
    const double slope = length(hundredths);
    return hundredths * (portable::sin(slope * (share * radiansPerDegree / 100)) / slope);
}

} // namespace

Tilt quantiseTilt(Vec2 degrees, double maxDegrees) {
    // Squaring a huge component would overflow, and lose the direction.
    if (const double largest = std::max(std::abs(degrees.x), std::abs(degrees.y)); largest > 1e100)
        degrees *= 1e3 / largest;
    const Vec2 hundredths = limitLength(degrees, maxDegrees) * 100.0;
    return {static_cast<std::int16_t>(std::lround(hundredths.x)),
            static_cast<std::int16_t>(std::lround(hundredths.y))};
}

Tilt limitTilt(Tilt tilt, double maxDegrees) {
    const double allowed = maxDegrees * 100 + 0.71; // Rounding both components adds up to half of root 2.
    return lengthSquared({tilt.x, tilt.y}) <= allowed * allowed ? tilt
                                                                : quantiseTilt(tilt.degrees(), maxDegrees);
}

Vec2 slopeAcceleration(Tilt tilt, double gravity) {
    return downhillSine(tilt, 1) * gravity;
}

Rotation tiltRotation(Tilt tilt) {
    const Vec2 axis = leftOf(downhillSine(tilt, 0.5));
    return {std::sqrt(1 - lengthSquared(axis)), axis.x, axis.y, 0};
}

} // namespace roulis
