// What a tilt does to the board and to the marble.
#pragma once

#include "core/level/model/input.h"
#include "core/math/portable.h"
#include "core/math/pose.h"

#include <cmath>

namespace roulis {

/// Limits the slope, then rounds each component.
Tilt quantiseTilt(Vec2 degrees, double maxDegrees);

/// The whole ticks that it takes for this long to pass.
std::int64_t ticksIn(double seconds);

// The rest is inline, since a tick would otherwise wait for each result to pass through memory.
namespace tilting {

/// sin(x) / x for x up to a quarter of pi, from x squared. Being a polynomial in the square, it needs neither
/// the slope's length nor a division by it.
inline double sineRatio(double square) {
    const double fourth = square * square;
    const double low = (1 - square * (1.0 / 6)) + fourth * (1.0 / 120 - square * (1.0 / 5040));
    const double high = (1.0 / 362880 - square * (1.0 / 39916800)) +
                        fourth * (1.0 / 6227020800 - square * (1.0 / 1307674368000));
    return low + fourth * fourth * high;
}

inline Vec2 radiansOf(Tilt tilt) {
    return Vec2(tilt.x, tilt.y) * (radiansPerDegree / 100);
}

/// As long as the sine of the vector's length.
inline Vec2 sineAlong(Vec2 radians) {
    return radians * sineRatio(lengthSquared(radians));
}

} // namespace tilting

/// Leaves alone any tilt that quantiseTilt() can give, and brings a steeper one down to the limit.
inline Tilt limitTilt(Tilt tilt, double maxDegrees) {
    const double allowed = maxDegrees * 100 + 0.71; // Rounding both components adds up to half of root 2.
    if (lengthSquared({tilt.x, tilt.y}) <= allowed * allowed) [[likely]]
        return tilt;
    return quantiseTilt(tilt.degrees(), maxDegrees);
}

/// g sin θ, downhill.
inline Vec2 slopeAcceleration(Tilt tilt, double gravity) {
    return tilting::sineAlong(tilting::radiansOf(tilt)) * gravity;
}

/// How the board is turned.
inline Rotation tiltRotation(Tilt tilt) {
    const Vec2 axis = leftOf(tilting::sineAlong(tilting::radiansOf(tilt) * 0.5));
    return {std::sqrt(1 - lengthSquared(axis)), axis.x, axis.y, 0};
}

} // namespace roulis
