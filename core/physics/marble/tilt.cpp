#include "core/physics/marble/tilt.h"

#include "core/math/portable.h"

#include <cmath>

namespace roulis {
namespace {

/// sin(x) / x for x up to a quarter of pi, from x squared. Being a polynomial in the square, it needs neither
/// the slope's length nor a division by it.
double sineRatio(double square) {
    const double fourth = square * square;
    const double low = (1 - square * (1.0 / 6)) + fourth * (1.0 / 120 - square * (1.0 / 5040));
    const double high = (1.0 / 362880 - square * (1.0 / 39916800)) +
                        fourth * (1.0 / 6227020800 - square * (1.0 / 1307674368000));
    return low + fourth * fourth * high;
}

Vec2 radiansOf(Tilt tilt) {
    return Vec2(tilt.x, tilt.y) * (radiansPerDegree / 100);
}

/// As long as the sine of the vector's length.
Vec2 sineAlong(Vec2 radians) {
    return radians * sineRatio(lengthSquared(radians));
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

std::int64_t ticksIn(double seconds) {
    return static_cast<std::int64_t>(std::ceil(seconds * ticksPerSecond - 1e-6));
}

Vec2 slopeAcceleration(Tilt tilt, double gravity) {
    return sineAlong(radiansOf(tilt)) * gravity;
}

Rotation tiltRotation(Tilt tilt) {
    const Vec2 axis = leftOf(sineAlong(radiansOf(tilt) * 0.5));
    return {std::sqrt(1 - lengthSquared(axis)), axis.x, axis.y, 0};
}

} // namespace roulis
